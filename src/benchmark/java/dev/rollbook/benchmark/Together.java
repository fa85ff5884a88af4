package dev.rollbook.benchmark;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs several players at once, each on a thread of its own. */
final class Together {

    interface Session<P> {
        void playAs(P player) throws Exception;
    }

    private Together() {}

    static <P> void run(List<P> players, Session<P> session) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(players.size());
        List<Callable<P>> all = players.stream()
                .<Callable<P>>map(player -> () -> {
                    session.playAs(player);
                    return player;
                })
                .toList();
        for (Future<P> done : threads.invokeAll(all)) {
            done.get();
        }
        threads.shutdown();
    }
}

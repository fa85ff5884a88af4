package dev.rollbook.benchmark;

import dev.rollbook.benchmark.Peer.Site;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Postgres;
import java.nio.file.Path;
import java.time.Duration;

/** Moves and watchers through {@code serve} in a heap of 256 MB, from a Node.js client on the same machine. */
final class Network {

    private static final int SOCKETS = 5_000;

    /** The compiler needs about this long for a server's code, while the players keep it from half of two cores. */
    private static final Duration WARM_UP = Duration.ofSeconds(170);

    private Network() {}

    static void besideBoardgame(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch).withHeap("256m");
        try (var server = installed.serve();
                Peer peer = new Peer()) {
            Site ours = Site.of(server);
            Site memory = peer.inMemory();
            warmUp(() -> {
                peer.play(ours.overHttp(), 4);
                peer.duel(ours, 2);
                peer.watch(ours, 1);
                return peer.play(ours, 8);
            });
            peer.play(memory, 20);
            new Comparison()
                    .timed("the socket", () -> peer.play(ours, 12))
                    .timed("HTTP", () -> peer.play(ours.overHttp(), 6))
                    .timed("duels", () -> peer.duel(ours, 8))
                    .timed("boardgame.io in memory", () -> peer.play(memory, 12))
                    .run(0, 5)
                    .printRates("16 players over the network, moves a second", 1)
                    .printSpeed("the socket", "boardgame.io in memory")
                    .printSpeed("HTTP", "boardgame.io in memory")
                    .printSpeed("duels", "the socket");
            new Comparison()
                    .timed("Rollbook", () -> peer.watch(ours, 3))
                    .timed("boardgame.io in memory", () -> peer.watch(memory, 3))
                    .run(5, 9)
                    .printTimes("From sending a move to a watcher seeing it")
                    .printTime("Rollbook", "boardgame.io in memory");
            besideIdleSockets(peer, ours);
            System.out.printf("The file has %,d MB.%n", installed.fileSize() / 1_000_000);
        }
        System.out.printf("After SIGTERM it has %,d MB.%n", installed.fileSize() / 1_000_000);
    }

    static void onPostgres(Path scratch) throws Exception {
        Settings database = Postgres.newDatabase(scratch.resolve("postgres"));
        Installed installed = Installed.in(scratch).withHeap("256m").on(database);
        try (var first = installed.at("first").serve();
                var second = installed.at("second").serve();
                Peer peer = new Peer()) {
            Site one = Site.of(first);
            Site two = Site.of(first, second);
            warmUp(() -> peer.play(two, 15));
            new Comparison()
                    .timed("one node", () -> peer.play(one, 3))
                    .timed("two nodes", () -> peer.play(two, 3))
                    .run(1, 5)
                    .printRates("16 players on PostgreSQL, moves a second", 1)
                    .printSpeed("two nodes", "one node");
            new Comparison()
                    .timed("on the same node", () -> peer.watch(one, 2))
                    .timed("on the other node", () -> peer.watch(two, 2))
                    .run(3, 5)
                    .printTimes("From sending a move to a watcher seeing it")
                    .printTime("on the other node", "on the same node");
        }
    }

    private static void besideIdleSockets(Peer peer, Site ours) throws Exception {
        Comparison.Timed withSockets = () -> {
            peer.openSockets(ours, SOCKETS);
            peer.play(ours, 2);
            double seconds = peer.play(ours, 12);
            peer.closeSockets(ours);
            // The server takes a moment to take them up and to let go of them, which is no part of either side.
            peer.play(ours, 2);
            return seconds;
        };
        new Comparison()
                .timed("with them", withSockets)
                .timed("without", () -> peer.play(ours, 12))
                .run(0, 3)
                .printRates("Beside 5,000 idle sockets, moves a second", 1)
                .printSpeed("with them", "without");
    }

    private static void warmUp(Comparison.Timed play) throws Exception {
        long start = System.nanoTime();
        System.out.printf("%nWhile warming up, moves a second:");
        while (System.nanoTime() - start < WARM_UP.toNanos()) {
            System.out.printf(" %.0f", 1 / play.run());
        }
        System.out.println();
    }
}

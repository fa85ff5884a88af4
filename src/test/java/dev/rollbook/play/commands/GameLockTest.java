package dev.rollbook.play.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.WithStore;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class GameLockTest extends WithStore {

    @Test
    void aGamesLockOutlastsAGarbageCollection() {
        long game = store.steppedRace(ash, "a,b", 5, null).number();
        CompletableFuture<Void> held = new CompletableFuture<>();
        CompletableFuture<Void> released = new CompletableFuture<>();
        AtomicInteger decisions = new AtomicInteger();
        Thread first = move(game, () -> {
            decisions.incrementAndGet();
            held.complete(null);
            released.join();
        });
        held.join();

        System.gc();
        Thread second = move(game, decisions::incrementAndGet);
        Waits.until("the second move waits or is decided", () -> decisions.get() > 1 || isQueued(second));
        int whileHeld = decisions.get();
        released.complete(null);
        Waits.until("both are stored", () -> !first.isAlive() && !second.isAlive());

        assertThat(whileHeld).isOne();
        assertThat(store.get(Games.class).load(game).state().step()).isEqualTo(2);
    }

    private static boolean isQueued(Thread thread) {
        return LockSupport.getBlocker(thread) instanceof AbstractQueuedSynchronizer lock && lock.isQueued(thread);
    }

    private Thread move(long game, Runnable whileDeciding) {
        Function<RaceState, RaceCommand> command = state -> {
            whileDeciding.run();
            return new AdvanceRace(1);
        };
        Thread thread = new Thread(() -> store.get(Play.class).act(ash, RaceRules.LATEST, game, command, Guard.NONE));
        thread.start();
        return thread;
    }
}

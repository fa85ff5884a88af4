package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.FaultyBackend.Step;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens on H2 while a commit waits for its sync. */
class GroupCommitTest {

    @TempDir
    Path home;

    private final CompletableFuture<Void> syncing = new CompletableFuture<>();
    private final CompletableFuture<Boolean> syncFails = new CompletableFuture<>();
    private final AtomicInteger syncs = new AtomicInteger();
    private TestStore store;
    private Player ash;
    private CompletableFuture<?> first;

    @BeforeEach
    void holdASync() {
        FaultyBackend backend = new FaultyBackend(new H2Backend(home));
        store = new TestStore(TestStore.h2(home), backend);
        ash = store.player("ash");
        // Its thread would add syncs of its own.
        store.get(Follower.class).close();
        backend.failWhen(step ->
                step == Step.BEFORE_SYNC && syncs.incrementAndGet() == 1 && syncing.complete(null) && syncFails.join());
        first = CompletableFuture.supplyAsync(() -> store.add(ash, "1"), work -> new Thread(work).start());
        syncing.join();
    }

    @AfterEach
    void close() {
        syncFails.complete(false);
        store.close();
    }

    @Test
    void aReaderWaitsUntilWhatItSawIsOnDisk() {
        CompletableFuture<Long> games = waiting(() -> store.count("games"));

        syncFails.complete(false);

        assertThat(games.join()).isEqualTo(1);
    }

    @Test
    void aReaderIsNotShownACommitWhoseSyncFails() {
        CompletableFuture<Long> games = waiting(() -> store.count("games"));

        syncFails.complete(true);

        assertThatThrownBy(games::join).hasCauseInstanceOf(StorageFailure.class);
        assertThatThrownBy(first::join).hasMessageContaining("storage.in-doubt");
    }

    @Test
    void waitingWritesShareOneSyncAndARefusedOneTakesNoOtherWithIt() {
        var before = waiting(() -> store.add(ash, "2"));
        var refused = waiting(() -> store.get(Store.class).write(tx -> {
            Players.register(tx, "misty");
            return Players.register(tx, "misty");
        }));
        var after = waiting(() -> store.add(ash, "3"));

        syncFails.complete(false);

        assertThat(List.of(before.join().number(), after.join().number())).containsExactly(2L, 3L);
        assertThatThrownBy(refused::join).hasMessageContaining("player.taken");
        assertThat(syncs).hasValue(2);
        assertThat(store.count("players")).isEqualTo(1);
    }

    @Test
    void aSmallWritePassesAllButOneOfTheLargeOnesBeforeIt() {
        List<String> order = new CopyOnWriteArrayList<>();
        List<CompletableFuture<Boolean>> writes = Stream.of("large 1", "large 2", "large 3", "small")
                .map(name -> waiting(() -> store.get(Store.class).append(name.equals("small") ? 100 : 1 << 20, tx -> {
                    if (order.isEmpty()) {
                        Waits.until("the writer asks for the turn", GroupCommitTest::writerWaits);
                    }
                    return order.add(name);
                })))
                .toList();

        syncFails.complete(false);

        writes.forEach(CompletableFuture::join);
        assertThat(order).containsExactly("large 1", "small", "large 2", "large 3");
    }

    @Test
    void aGroupIsBoundedInBytes() {
        List<CompletableFuture<Boolean>> writes = Stream.generate(
                        () -> waiting(() -> store.get(Store.class).append(32 << 10, tx -> true)))
                .limit(17)
                .toList();

        syncFails.complete(false);

        writes.forEach(CompletableFuture::join);
        assertThat(syncs).as("The first write, a full group, and the rest").hasValue(3);
    }

    @Test
    void eachWriterIsChargedForItsOwnWork() {
        long heavy = Duration.ofMillis(100).toNanos();
        var leader = waiting(() -> chargeFor(0));
        var other = waiting(() -> chargeFor(heavy));

        syncFails.complete(false);

        assertThat(leader.join()).isLessThan(heavy / 2);
        assertThat(other.join()).isGreaterThanOrEqualTo(heavy);
        assertThat(syncs).hasValue(2);
    }

    private long chargeFor(long nanosOfWork) {
        long before = ProcessorTime.ofThisThread();
        store.get(Store.class).change(tx -> {
            long until = ProcessorTime.spent() + nanosOfWork;
            while (ProcessorTime.spent() < until) {
                Thread.onSpinWait();
            }
        });
        return ProcessorTime.ofThisThread() - before;
    }

    /** Starts the work, and returns once it is held up by a lock. */
    private static <T> CompletableFuture<T> waiting(Supplier<T> work) {
        AtomicReference<Thread> thread = new AtomicReference<>();
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, task -> {
            thread.set(new Thread(task));
            thread.get().start();
        });
        Waits.until("a lock holds the work up", () -> {
            assertThat(result).isNotDone();
            return waitsForALock(thread.get());
        });
        return result;
    }

    private static boolean writerWaits() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().startsWith("writer-") && waitsForALock(thread));
    }

    /** Which subclass a lock uses differs between JDKs. */
    private static boolean waitsForALock(Thread thread) {
        return LockSupport.getBlocker(thread) instanceof AbstractOwnableSynchronizer;
    }
}

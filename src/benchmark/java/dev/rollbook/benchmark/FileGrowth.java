package dev.rollbook.benchmark;

import dev.rollbook.engine.Sha256;
import dev.rollbook.games.duel.rules.Stance;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.stream.IntStream;

/** How large the H2 file is while duels are played at a steady pace, when they have stopped, and after a clean exit. */
final class FileGrowth {
    private static final int TABLES = 10;
    private static final int MOVES_A_SECOND = 100;
    private static final int MINUTES = Integer.getInteger("rollbook.minutes", 10);

    private final TestStore store;
    private final File file;
    private final long start = System.nanoTime();
    private final AtomicLong paced = new AtomicLong();
    private final LongAccumulator largest = new LongAccumulator(Math::max, 0);

    private FileGrowth(TestStore store, File file) {
        this.store = store;
        this.file = file;
    }

    static void whilePlaying(Path scratch) throws Exception {
        System.out.printf("%n## The file at %d keyed duel moves a second%n", MOVES_A_SECOND);
        File file = scratch.resolve(Installed.DATABASE).toFile();
        try (TestStore store = TestStore.with(TestStore.h2(scratch))) {
            FileGrowth growth = new FileGrowth(store, file);
            Together.run(IntStream.range(0, TABLES).boxed().toList(), growth::duel);
            System.out.printf(
                    "%,d moves in %.0f s; the file has %.1f MB%n",
                    growth.paced.get(), growth.seconds(), file.length() / 1e6);
            Waits.pause(30_000);
            System.out.printf(
                    "After 30 s of rest: %.1f MB, with a reserve of %.0f MB%n",
                    file.length() / 1e6, store.get(Store.class).reserve() / 1e6);
            Path backup = scratch.resolve("backup.jsonl");
            store.get(Backups.class).backUp(backup, false, Meter.SILENT);
            System.out.printf("Its backup: %.1f MB%n", Files.size(backup) / 1e6);
        }
        System.out.printf("Compacted at the exit: %.1f MB%n", file.length() / 1e6);
    }

    private void duel(int number) {
        Tabletop table = new Tabletop(store);
        List<Player> pair = List.of(store.player("first " + number), store.player("second " + number));
        Stance[] stances = Stance.values();
        while (seconds() < 60 * MINUTES) {
            long game = table.duel(pair.get(0), pair.get(1));
            boolean over = false;
            for (int move = 0; !over && seconds() < 60 * MINUTES; move++) {
                keepPace();
                String stance = stances[ThreadLocalRandom.current().nextInt(stances.length)].id();
                Guard key = new Guard(new Guard.Key(UUID.randomUUID().toString(), Sha256.of(stance + move)), null);
                over = store.get(GenericPlay.class)
                        .move(pair.get(move % 2), game, stance, Map.of("turn", move / 2 + 1), key)
                        .state()
                        .isOver();
            }
        }
    }

    private void keepPace() {
        long move = paced.incrementAndGet();
        Waits.pause(Math.max(0, (long) (1000 * ((double) move / MOVES_A_SECOND - seconds()))));
        largest.accumulate(file.length());
        if (move % (60 * MOVES_A_SECOND) == 0) {
            System.out.printf(
                    "%,d moves after %.0f s: at most %.1f MB%n", move, seconds(), largest.getThenReset() / 1e6);
        }
    }

    private double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }
}

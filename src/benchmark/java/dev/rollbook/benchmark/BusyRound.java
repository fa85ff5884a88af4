package dev.rollbook.benchmark;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.competition.Competitions;
import dev.rollbook.games.competition.NewCompetition;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Times moves in one game, alone and while a knockout opens its first round of 128 matches. */
final class BusyRound {

    private BusyRound() {}

    static void run(Path scratch) throws Exception {
        try (TestStore store = TestStore.in(scratch)) {
            Player host = store.player("host");
            Competitions competitions = store.get(Competitions.class);
            var asker = new Competitions.Asker(host, null, Guard.NONE);
            List<String> names = IntStream.range(0, 256)
                    .mapToObj(n -> store.player("회원" + (char) ('가' + n)).name())
                    .toList();
            System.out.printf("%n## A move while a round of 128 matches opens, over its usual time%n");
            for (int run = -1; run < 3; run++) {
                long cup = competitions
                        .open(
                                host,
                                new NewCompetition("knockout", "duel", null, null, null, null, null, null),
                                Language.EN,
                                Guard.NONE)
                        .number();
                names.forEach(name -> competitions.add(asker, cup, name));
                long until = System.nanoTime() + 2_000_000_000L;
                double[] usual = moves(store, host, () -> System.nanoTime() > until);
                CompletableFuture<?> round = CompletableFuture.runAsync(() -> competitions.start(asker, cup, false));
                double[] meanwhile = moves(store, host, round::isDone);
                round.join();
                Check.equal(
                        store.query("SELECT id FROM games WHERE id > ? AND type = 'duel'", cup)
                                .size(),
                        128);
                System.out.printf(
                        "%s: median %.1f, 95th percentile %.1f, slowest %.1f (usual median %.2f ms, its slowest %.1f; %d moves in %.0f ms)%n",
                        run < 0 ? "warm-up" : "run",
                        at(meanwhile, 0.5) / at(usual, 0.5),
                        at(meanwhile, 0.95) / at(usual, 0.5),
                        at(meanwhile, 1) / at(usual, 0.5),
                        at(usual, 0.5),
                        at(usual, 1) / at(usual, 0.5),
                        meanwhile.length,
                        Arrays.stream(meanwhile).sum());
            }
        }
    }

    /** The milliseconds of each, sorted. */
    private static double[] moves(TestStore store, Player player, BooleanSupplier done) throws Exception {
        List<Double> times = new ArrayList<>();
        while (!done.getAsBoolean()) {
            long race = store.steppedRace(player, "a,b", 50, null).number();
            for (int round = 0; round < 50 && !done.getAsBoolean(); round++) {
                times.add(1000 * Comparison.each(1, () -> store.advance(player, race, 1)));
            }
        }
        return times.stream().mapToDouble(time -> time).sorted().toArray();
    }

    private static double at(double[] sorted, double share) {
        return sorted[(int) (share * (sorted.length - 1))];
    }
}

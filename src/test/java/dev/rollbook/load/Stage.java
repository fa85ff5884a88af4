package dev.rollbook.load;

import static java.util.stream.Collectors.joining;

import dev.rollbook.members.TestTokens;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/**
 * The players and games that are stored before the server starts.
 *
 * @param crowd each has one small unfinished race
 * @param hoarders each has unfinished races of 100 cars and 999 rounds
 */
record Stage(List<Member> crowd, List<Member> hoarders) {
    static final String HUNDRED_CARS =
            IntStream.range(0, 100).mapToObj(car -> "c" + car).collect(joining(","));

    record Member(String token, List<Long> games) {}

    static Stage set(Path home, int rankedGames, int crowd, int hoarders, int longRacesEach) {
        ForkJoinPool writers = new ForkJoinPool(16);
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Player ranked = store.player("ranked");
            Runnable rank = () -> IntStream.range(0, rankedGames)
                    .parallel()
                    .forEach(i -> store.race(ranked, "a" + i % 500 + ",b,c", 5, null));
            writers.submit(rank).join();
            return new Stage(
                    IntStream.range(0, crowd)
                            .mapToObj(i -> member(store, "crowd " + i, 1, "a,b", 1))
                            .toList(),
                    IntStream.range(0, hoarders)
                            .mapToObj(i -> member(store, "hoarder " + i, longRacesEach, HUNDRED_CARS, 999))
                            .toList());
        } finally {
            writers.shutdown();
        }
    }

    private static Member member(TestStore store, String name, int races, String cars, int rounds) {
        Tokens.Registration done = TestTokens.register(store, name);
        List<Long> games = IntStream.range(0, races)
                .mapToObj(
                        i -> store.steppedRace(done.player(), cars, 1000, null).number())
                .toList();
        games.forEach(game -> store.advance(done.player(), game, rounds));
        return new Member(done.issued().secret(), games);
    }
}

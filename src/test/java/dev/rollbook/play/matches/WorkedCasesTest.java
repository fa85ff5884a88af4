package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Sha256;
import dev.rollbook.games.derby.rules.Derby;
import dev.rollbook.games.derby.rules.DerbyRules;
import dev.rollbook.games.derby.rules.RunDerby;
import dev.rollbook.games.duel.rules.Blow;
import dev.rollbook.games.duel.rules.Corner;
import dev.rollbook.games.duel.rules.Duel;
import dev.rollbook.games.duel.rules.Kit;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Derbies and duels whose results come from an independent model, played through the table and the store. */
class WorkedCasesTest {

    private static TestStore store;
    private static Tabletop table;

    @BeforeAll
    static void open(@TempDir Path home) {
        store = new TestStore(TestStore.h2(home), TestStore.h2(home).backend(), TestClock.class);
        table = new Tabletop(store);
    }

    @AfterAll
    static void close() {
        assertThat(store.verifyAll().passed()).isTrue();
        store.close();
    }

    static Stream<JsonNode> derbies() {
        return Cases.of("matches").stream()
                .filter(line -> line.get("type").asString().equals("derby"));
    }

    static Stream<JsonNode> duels() {
        return Cases.of("matches").stream()
                .filter(line -> line.get("type").asString().equals("duel"));
    }

    @ParameterizedTest(name = "derby {index}")
    @MethodSource("derbies")
    void aDerbyEndsAsTheModelSays(JsonNode line) {
        long game = seatAndReveal(
                line,
                Map.of(
                        "rounds",
                        line.get("rounds").asInt(),
                        "prizes",
                        line.get("prizes").asInt(),
                        "seats",
                        line.get("secrets").size()));

        Match<?> match = table.match(game);
        Derby derby = (Derby) match.game();
        assertThat(match.seats().get(0).pledge())
                .isEqualTo(line.get("firstPledge").asString());
        assertThat(derby.distances()).isEqualTo(numbers(line.get("distances")));
        assertThat(derby.round() - derby.rounds())
                .isEqualTo(line.get("extraRounds").asInt());
        assertThat(derby.winners()).isEqualTo(numbers(line.get("winners")));
    }

    @ParameterizedTest(name = "duel {index}")
    @MethodSource("duels")
    void aDuelGoesAsTheModelSays(JsonNode line) {
        long game = seatAndReveal(line, Map.of());
        for (int seat = 1; seat <= 2; seat++) {
            List<Map<String, String>> team = line.get("teams")
                    .get(seat - 1)
                    .valueStream()
                    .map(pick -> Map.of(
                            "pokemon",
                            pick.get(0).asString(),
                            "weapon",
                            pick.get(1).asString()))
                    .toList();
            table.move(player(seat), game, "line-up", Map.of("team", team));
        }

        for (JsonNode turn : line.get("turns")) {
            for (int seat = 1; seat <= 2; seat++) {
                JsonNode move = turn.get("moves").get(seat - 1);
                table.move(
                        player(seat),
                        game,
                        move.get(0).asString(),
                        move.get(1).isNull()
                                ? Map.of()
                                : Map.of("item", move.get(1).asString()));
            }
            Duel duel = (Duel) table.match(game).game();
            assertThat(duel.last()).map(Blow::damage).isEqualTo(numbers(turn.get("damage")));
            assertThat(duel.corners())
                    .map(Corner::hp)
                    .isEqualTo(turn.get("hp")
                            .valueStream()
                            .map(WorkedCasesTest::numbers)
                            .toList());
        }
        assertThat(((Duel) table.match(game).game()).winner())
                .isEqualTo(line.get("winner").asInt());
    }

    /** 16.27 is the chi-square that four fair seats pass once in a thousand runs. The seeds are fixed. */
    @Test
    void everySeatWinsEquallyOften() {
        int[] wins = new int[4];
        for (int seed = 0; seed < 8_000; seed++) {
            DerbyRules rules = DerbyRules.V1;
            Dice dice = new Dice("fair-" + seed).mixedWith(List.of("a", "", "c", "d"));
            wins[
                    rules.fold(rules.initialState(4), rules.decide(rules.initialState(4), new RunDerby(2, 1), dice))
                                    .winners()
                                    .get(0)
                            - 1]++;
        }

        assertThat(Arrays.stream(wins)
                        .mapToDouble(count -> Math.pow(count - 2_000, 2) / 2_000)
                        .sum())
                .isLessThan(16.27);
    }

    @Test
    void theDuelsFiguresAreTheCatalogues() {
        Kit kit = ((Duel) table.match(table.duel(player(1), player(2))).game()).means();

        for (String part : List.of("starters", "weapons", "items")) {
            assertThat(Payloads.tree(kit).get(part))
                    .isEqualTo(Payloads.tree(CurrentCatalogue.get()).get(part));
        }
    }

    /** A null secret was pledged and never revealed, so the deadline has to pass. */
    private static long seatAndReveal(JsonNode line, Map<String, ?> options) {
        List<String> secrets = line.get("secrets")
                .valueStream()
                .map(secret -> secret.isNull() ? "" : secret.asString())
                .toList();
        long game = table.open(
                player(1),
                line.get("type").asString(),
                options,
                line.get("seed").asString());
        for (int seat = 1; seat <= secrets.size(); seat++) {
            table.join(player(seat), game, secrets.get(seat - 1).isEmpty() ? "withheld" : secrets.get(seat - 1));
        }
        for (int seat = 1; seat <= secrets.size(); seat++) {
            if (!secrets.get(seat - 1).isEmpty()) {
                table.reveal(player(seat), game, secrets.get(seat - 1));
            }
        }
        if (secrets.contains("")) {
            store.get(TestClock.class).pass(Duration.ofSeconds(60));
            store.get(Referee.class).timeOut(game);
        }
        assertThat(Sha256.ofFields(
                        Lists.join(List.of("rollbook-mix-1", line.get("seed").asString()), secrets)))
                .isEqualTo(line.get("key").asString());
        return game;
    }

    private static Player player(int seat) {
        return store.player("seat-" + seat);
    }

    private static List<Integer> numbers(JsonNode array) {
        return array.valueStream().map(JsonNode::asInt).toList();
    }
}

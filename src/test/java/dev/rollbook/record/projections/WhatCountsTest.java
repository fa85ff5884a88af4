package dev.rollbook.record.projections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.engine.Ranking;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.WithTable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("journal")
class WhatCountsTest extends WithTable {

    @Test
    void inAMatchOfFourEachStartsOnceAndEqualPlacesChangeEqually() {
        PlugIns.install(
                home,
                "Pennies",
                "four",
                "Seats.exactly(2)",
                "Seats.exactly(4)",
                "        return state;",
                "        return new State(\"a\", \"a\");",
                "Map.of(\"show\", (state, seat, given) -> new Show(seat, given.choice(\"side\", SIDES)));",
                "Map.of(); } public Optional<Ranking> ranking() { return Optional.of(Ranking.by(Ranking.Order.ELO));",
                "Score.of(2, !match, 0)",
                "Score.of(2, true, 0), Score.of(3, false, 0), Score.of(4, true, 0)");
        restart();
        long game = table.open(ash, "pennies", Map.of(), null);
        Stream.of("ash", "misty", "brock", "gary").forEach(name -> table.join(store.player(name), game, null));

        // Each winner takes 32 / 3 / 2 from the loser, and draws with the other two.
        assertThat(store.get(Standings.class).of("pennies", Period.ALWAYS, 9, 0))
                .containsExactly(
                        new Ranking.ByRating(1, "ash", 1505, 1, 1),
                        new Ranking.ByRating(1, "gary", 1505, 1, 1),
                        new Ranking.ByRating(1, "misty", 1505, 1, 1),
                        new Ranking.ByRating(4, "brock", 1484, 0, 1));
    }

    @Test
    void aMatchIsUnratedUnlessEverySeatHasMoved() {
        long game = table.open(ash, "duel", Map.of(), null);
        table.join(ash, game, null);
        table.join(misty, game, null);
        table.move(misty, game, "line-up", Map.of("team", Tabletop.TEAM));
        table.move(ash, game, "resign", Map.of());

        assertThat(store.get(Standings.class).of("duel", Period.ALWAYS, 9, 0)).isEmpty();
        assertThat(why(game)).isEqualTo("unplayed");
    }

    @Test
    void aFriendlyIsUnrated() {
        long game = table.open(ash, "derby", Map.of("seats", 2, "rated", false), null);
        table.join(ash, game, null);
        table.join(misty, game, null);

        assertThat(store.get(Standings.class).of("derby", Period.ALWAYS, 9, 0)).isEmpty();
        assertThat(why(game)).isEqualTo("friendly");
    }

    @Test
    void aPairsFourthDuelOfADaySaysSoFromItsStartUnlessAnEarlierOneIsVoided() {
        for (int duel = 1; duel <= 3; duel++) {
            assertThat(why(resigned(ash, misty))).isNull();
        }
        long fourth = table.duel(ash, misty);
        assertThat(why(fourth)).isEqualTo("daily-limit");
        table.move(ash, fourth, "resign", Map.of());
        assertThat(why(fourth)).isEqualTo("daily-limit");

        shell.run("game", "void", "2", "--reason", "fixed").succeeded();

        assertThat(why(2)).isEqualTo("voided");
        assertThat(why(fourth)).isNull();
    }

    @Test
    void aDuelInPlayStopsCountingWhenThreeOthersOfItsPairEndAndCountsAgainTheNextDay() {
        long slow = table.duel(ash, misty);
        for (int duel = 1; duel <= 3; duel++) {
            assertThat(why(slow)).isNull();
            resigned(misty, ash);
        }
        assertThat(why(slow)).isEqualTo("daily-limit");

        clock.pass(Duration.ofDays(1));

        assertThat(why(slow)).isNull();
    }

    @Test
    void theGamesThatSayRankedAreThoseInTheStandingsOfAnyPeriod() {
        Random random = new Random(16);
        List<Player> players = new ArrayList<>(List.of(ash, misty, store.player("brock")));
        for (int duel = 0; duel < 30; duel++) {
            clock.pass(Duration.ofHours(random.nextInt(4)));
            Collections.shuffle(players, random);
            resigned(players.get(0), players.get(1));
        }
        List<ListedGame> games = store.get(GameLists.class).list(GameFilter.of(null, "duel"), 99, 0);

        assertThat(games).extracting(ListedGame::ranked).contains(true, false);
        assertThat(games)
                .allSatisfy(since -> assertThat(startsSince(since.updatedAt()))
                        .isEqualTo(2
                                * games.stream()
                                        .filter(game -> game.ranked()
                                                && !game.updatedAt().isBefore(since.updatedAt()))
                                        .count()));
    }

    @Test
    void listsGiveEveryPlayerOfAMatchAndItsResult() {
        resigned(ash, misty);

        JsonNode listed = shell.run("games", "--json").json().get(0);

        assertThat(listed.path("players").toString()).isEqualTo("[\"ash\",\"misty\"]");
        assertThat(listed.path("winners").toString()).isEqualTo("[\"misty\"]");
        assertThat(shell.run("games", "--csv").out()).contains("\"ash, misty\"", "misty (seat 2)");
    }

    private long startsSince(Instant since) {
        return store.get(Standings.class).of("duel", new Period(since, Period.ALWAYS.until()), 9, 0).stream()
                .mapToLong(row -> ((Ranking.ByRating) row).starts())
                .sum();
    }

    private long resigned(Player loser, Player winner) {
        long game = table.duel(loser, winner);
        table.move(loser, game, "resign", Map.of());
        return game;
    }

    /** The reason, on which a move's answer, the game and the list have to agree. */
    private String why(long number) {
        Game<?, ?, ?> game = store.get(Games.class).load(number);
        Viewer viewer = new Viewer(ash, Language.EN);
        List<JsonNode> answers = Stream.of(
                        store.get(GameViews.class).of(game, viewer),
                        store.get(GameViews.class).afterCommand(game, viewer),
                        store.get(GameLists.class)
                                .latest(new GameFilter(null, null, null, number + 1))
                                .orElseThrow())
                .<JsonNode>map(Json.MAPPER::valueToTree)
                .toList();
        String why = answers.get(0).path("unranked").asString(null);
        assertThat(answers).allSatisfy(answer -> {
            assertThat(answer.path("unranked").asString(null)).isEqualTo(why);
            assertThat(answer.get("ranked").asBoolean()).isEqualTo(why == null);
        });
        return why;
    }
}

package dev.rollbook.record.projections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.race.RaceGame;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("journal")
class TotalsTest {

    private static final List<Period> PERIODS = List.of(
            Period.ALWAYS,
            Period.of("2027-03-02", "2027-03-04"),
            Period.of("2027-03-01T18:00", "2027-03-05T03:00"),
            Period.of("2027-03-02T01:00", "2027-03-02T20:00"));

    @TempDir
    Path home;

    private TestStore store;
    private TestShell shell;
    private TestClock clock;
    private List<Player> players;

    @BeforeEach
    void open() {
        Settings settings = TestStore.settingsFor(home);
        store = new TestStore(settings, settings.backend(), TestClock.class);
        shell = TestShell.english(store);
        clock = store.get(TestClock.class);
        players = Stream.of("ash", "misty", "brock").map(store::player).toList();
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void totalsKeptMoveByMoveEqualARecount() {
        Random random = new Random(7);
        for (int round = 0; round < 4; round++) {
            for (int step = 0; step < 20; step++) {
                clock.pass(Duration.ofMinutes(random.nextInt(180)));
                playSomething(random);
            }
            List<Object> mixed = answers();
            assertThat(store.verifyAll().flaws()).isEmpty();
            store.get(Store.class).change(store.get(Totals.class)::recount);
            assertThat(answers()).isEqualTo(mixed);
        }
        assertThat(store.count("ratings")).isEqualTo(3);
        assertThat(store.get(Activity.class).totals())
                .extracting("games", "playing", "commands", "events")
                .containsExactly(
                        store.count("games"),
                        store.count("game_summaries WHERE status = 'playing'"),
                        store.count("commands"),
                        store.count("events"));
        for (Period period : PERIODS) {
            long starts = store.get(Standings.class).of("race", period, 99, 0).stream()
                    .mapToLong(row -> ((RaceGame.RankedCar) row).races())
                    .sum();
            String ranked = "scores s JOIN games g ON g.id = s.game_id WHERE s.type = 'race' AND " + Unranked.IS_RANKED;
            String within =
                    " AND scored_at >= CAST('%s' AS TIMESTAMP WITH TIME ZONE) AND scored_at < CAST('%s' AS TIMESTAMP WITH TIME ZONE)";
            assertThat(starts)
                    .isPositive()
                    .isEqualTo(store.count(ranked + within.formatted(period.since(), period.until())));
        }
    }

    @Test
    void aResultThatIsStoredLateIsRatedInItsPlace() {
        duel(players.get(0), players.get(1));
        clock.pass(Duration.ofMinutes(1));
        duel(players.get(1), players.get(2));
        clock.pass(Duration.ofMinutes(1));
        store.add(players.get(0), "1");
        assertThat(store.count("ratings")).isEqualTo(3);

        clock.pass(Duration.ofSeconds(-90));
        duel(players.get(2), players.get(0));

        Standings standings = store.get(Standings.class);
        assertThat(standings.of("duel", Period.ALWAYS, 9, 0))
                .isEqualTo(standings.of("duel", Period.of("2027-01-01", null), 9, 0));
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "UPDATE game_totals SET events = events + 1|game_totals",
                "UPDATE score_totals SET wins = starts - wins|score_totals",
                "UPDATE daily_scores SET epoch_day = epoch_day + 1|daily_scores",
                "UPDATE ratings SET rating = 3000 - rating|ratings",
                "DELETE FROM rated_meetings|ratings"
            })
    void verifyFindsAnEditedSumAndRebuildMendsIt(String edit, String table) {
        store.race(players.get(0), "a,b", 3, null);
        duel(players.get(0), players.get(1));
        clock.pass(Duration.ofMinutes(1));
        store.add(players.get(0), "1");
        List<Object> answers = answers();

        store.sql(edit);

        assertThat(shell.run("verify", "--all").err()).contains("Altered: the table " + table + " disagrees");
        shell.run("rebuild").succeeded();
        shell.run("verify", "--all").succeeded();
        assertThat(answers()).isEqualTo(answers);
    }

    @Test
    void aRestoredStoreGivesTheSameAnswers() {
        Random random = new Random(3);
        for (int step = 0; step < 15; step++) {
            clock.pass(Duration.ofHours(5));
            playSomething(random);
        }
        List<Object> answers = answers();
        String backup = home.resolve("backup.jsonl").toString();
        shell.run("backup", "--file", backup).succeeded();
        store.race(players.get(0), "later,b", 1, null);

        clock.pass(Duration.ofHours(1));

        shell.run("restore", "--file", backup).succeeded();

        assertThat(answers()).isEqualTo(answers);
    }

    private void playSomething(Random random) {
        int who = random.nextInt(players.size());
        Player player = players.get(who);
        long games = store.count("games");
        Game<?, ?, ?> earlier = games == 0 ? null : store.get(Games.class).load(1 + random.nextLong(games));
        switch (earlier == null ? 0 : random.nextInt(6)) {
            case 0 -> store.race(player, "a,b,c" + random.nextInt(3), 2, null);
            case 1 -> store.steppedRace(player, "a,b", 2, null);
            case 2 -> duel(player, players.get((who + 1) % players.size()));
            case 3 ->
                store.attackToTheEnd(
                        player, store.adventure(player, "forest", null).number());
            default -> change(earlier);
        }
    }

    private void change(Game<?, ?, ?> game) {
        Voids voids = store.get(Voids.class);
        if (!game.state().isOver()) {
            store.advance(store.get(Players.class).ownerOf(game.stored()), game.number(), 1);
        } else if (voids.on(game.number()).voided()) {
            voids.lift(Actor.inShell(), game.number());
        } else {
            voids.declare(Actor.inShell(), game.number(), "a test");
        }
    }

    private void duel(Player loser, Player winner) {
        Tabletop table = new Tabletop(store);
        table.move(loser, table.duel(loser, winner), "resign", Map.of());
    }

    private List<Object> answers() {
        Standings standings = store.get(Standings.class);
        List<Object> answers = new ArrayList<>(List.of(store.get(Activity.class).totals()));
        standings.types().forEach(type -> PERIODS.forEach(period -> answers.add(standings.of(type, period, 99, 0))));
        return answers;
    }
}

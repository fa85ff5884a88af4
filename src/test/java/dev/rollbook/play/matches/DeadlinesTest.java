package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rollbook.engine.Ranking;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.table.Ending;
import dev.rollbook.play.table.Phase;
import dev.rollbook.play.table.TableEvent;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.WithTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class DeadlinesTest extends WithTable {

    @Test
    void whoeverMissesADeadlineLosesAndIfBothDoTheDuelIsVoid() {
        run(Duration.ZERO);
        long one = table.duel(ash, misty);
        long both = table.duel(ash, misty);
        run(Duration.ofSeconds(30));
        table.move(misty, one, "guard", Map.of());

        run(Duration.ofSeconds(28));
        assertThat(table.match(one).isOver()).isFalse();
        run(Duration.ofSeconds(2));

        assertThat(table.match(one).ended()).isEqualTo(new TableEvent.MatchEnded(Ending.TIMEOUT, List.of(1)));
        assertThat(table.match(both).ending()).isEqualTo(Ending.VOID);
        assertThat(store.get(Standings.class).of("duel", Period.ALWAYS, 9, 0))
                .containsExactly(
                        new Ranking.ByRating(1, "misty", 1516, 1, 1), new Ranking.ByRating(2, "ash", 1484, 0, 1));
    }

    @Test
    void aDeadlineOutlastsARestartAndTheTimeBetweenDoesNotCount() {
        run(Duration.ZERO);
        long duel = table.duel(ash, misty);
        long draw = table.open(ash, "derby", Map.of("closesAt", "2027-03-01T12:30Z"), null);
        table.join(ash, draw, null);
        table.join(misty, draw, null);
        run(Duration.ofSeconds(50));

        restart();
        clock.pass(Duration.ofMinutes(59));
        run(Duration.ofSeconds(8));

        assertThat(table.match(duel).isOver()).isFalse();
        assertThat(table.match(draw).ending()).isEqualTo(Ending.PLAYED);
        run(Duration.ofSeconds(6));
        assertThat(table.match(duel).ending()).isEqualTo(Ending.VOID);
    }

    @Test
    void aRestoreGivesBackTheTimeThatWasLeft() {
        run(Duration.ZERO);
        long duel = table.duel(ash, misty);
        run(Duration.ofSeconds(10));
        store.get(Backups.class).backUp(home.resolve("backup.jsonl"), false, Meter.SILENT);
        run(Duration.ofSeconds(70));

        store.get(Backups.class).restore(home.resolve("backup.jsonl"), Meter.SILENT);
        run(Duration.ofSeconds(40));

        assertThat(table.match(duel).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void twoTimeoutsAndAMoveAtOnceHaveOneOutcome() {
        for (int round = 0; round < 10; round++) {
            long duel = table.duel(ash, misty);
            table.move(misty, duel, "guard", Map.of());
            clock.pass(Duration.ofSeconds(60));

            Stream.<Runnable>of(
                            () -> store.get(Referee.class).timeOut(duel),
                            () -> store.get(Referee.class).timeOut(duel),
                            () -> table.move(ash, duel, "guard", Map.of()))
                    .map(work -> CompletableFuture.runAsync(work, task -> new Thread(task).start())
                            .exceptionally(refused -> null))
                    .toList()
                    .forEach(CompletableFuture::join);

            assertThat(table.events(duel, "MatchEnded") + table.events(duel, "TurnPlayed"))
                    .isOne();
        }
    }

    @Test
    void aClosingTimeCancelsAMatchWithTooFewAndASecretNeverRevealedIsNamed() {
        run(Duration.ZERO);
        long lonely = table.open(ash, "derby", Map.of("closesAt", "2027-03-01 21:00:04+09:00"), null);
        table.join(ash, lonely, "a");
        long draw = table.open(ash, "derby", Map.of("seats", 2, "revealSeconds", 4), null);
        table.join(ash, draw, "a");
        table.join(misty, draw, "m");
        table.reveal(ash, draw, "a");

        run(Duration.ofSeconds(4));

        assertThat(table.match(lonely).ending()).isEqualTo(Ending.TOO_FEW);
        assertThat(TestShell.english(store)
                        .run("verify", String.valueOf(draw))
                        .succeeded()
                        .err())
                .contains("The secrets of 1 of 2 seats went into the dice", "pledged and did not reveal: 2.");
    }

    @Test
    void ratingsFollowTheOrderOfEndingAndLeaveOutTheFourthDuelOfADay() {
        for (int duel = 1; duel <= 5; duel++) {
            clock.pass(duel == 5 ? Duration.ofDays(1) : Duration.ofMinutes(1));
            table.move(duel == 5 ? ash : misty, table.duel(ash, misty), "resign", Map.of());
        }

        shell.pipe("player use ash", "match new duel --bot", "game move resign").succeeded();
        String standings = shell.run("leaderboard", "duel", "--json").out();

        // 1516, 1530.5 and 1543.7, then a loss that was 62% unlikely.
        assertThat(standings)
                .contains("{\"rank\":1,\"player\":\"ash\",\"rating\":1524,\"wins\":3,\"starts\":4}")
                .doesNotContain("bot");
        assertThat(shell.run("leaderboard", "duel", "--since", "2027-03-02", "--json")
                        .json()
                        .findValuesAsString("rating"))
                .containsExactly("1516", "1484");
        assertThat(shell.run("leaderboard", "duel", "--until", "2027-03-01", "--json")
                        .json()
                        .findValuesAsString("rating"))
                .containsExactly("1544", "1456");
        store.sql("DELETE FROM scores");
        shell.run("rebuild").succeeded();
        assertThat(shell.run("leaderboard", "duel", "--json").out()).isEqualTo(standings);
    }

    @Test
    void timeInWhichAnotherWriteHeldUpEveryMoveCountsAgainstNobody() {
        assumeTrue(store.settings().databaseUrl() == null, "On PostgreSQL writers work side by side");
        run(Duration.ZERO);
        long duel = table.duel(ash, misty);
        table.move(misty, duel, "guard", Map.of());
        run(Duration.ofSeconds(50));
        Store database = store.get(Store.class);
        CompletableFuture<Void> ticks = new CompletableFuture<>();

        database.writeInBulk(tx -> {
            new Thread(() -> {
                        run(Duration.ofSeconds(2));
                        ticks.complete(null);
                    })
                    .start();
            Waits.until("the timekeeper waits to write", () -> database.writesInProgress() > 1);
            clock.pass(Duration.ofSeconds(40));
            return true;
        });
        ticks.join();

        run(Duration.ofSeconds(4));
        assertThat(table.match(duel).isOver()).isFalse();
        run(Duration.ofSeconds(10));
        assertThat(table.match(duel).ending()).isEqualTo(Ending.TIMEOUT);
    }

    @Test
    void aMatchWithoutItsPlugInCostsNoWritesAndLosesNoTime() throws IOException {
        Path jar = PlugIns.install(home, "Pennies", "pennies");
        restart();
        long game = table.open(ash, "pennies", Map.of(), null);
        table.join(ash, game, null);
        table.join(misty, game, null);
        run(Duration.ZERO);
        Path away = Files.move(jar, home.resolve("away.jar"));
        restart();
        run(Duration.ofSeconds(70));
        var noted = store.query("SELECT * FROM timekeeping");

        run(Duration.ofSeconds(10));
        assertThat(store.query("SELECT * FROM timekeeping")).isEqualTo(noted);

        table.duel(ash, misty);
        run(Duration.ofSeconds(10));
        Files.move(away, jar);
        restart();
        run(Duration.ofSeconds(10));
        assertThat(table.match(game).isOver()).isFalse();
    }

    @Test
    void aHeartbeatAJoinAndANewLinkEmptyNoMemo() {
        long edition = store.get(Store.class).edition();

        table.duel(ash, misty);
        run(Duration.ofSeconds(10));
        store.get(GameLinks.class).issue(1, GameLink.Kind.SHARE);

        assertThat(store.get(Store.class).edition()).isEqualTo(edition);
    }
}

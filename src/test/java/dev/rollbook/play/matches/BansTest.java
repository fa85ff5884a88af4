package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.rollbook.engine.Ranking;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.table.Ending;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithTable;
import java.io.File;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("journal")
class BansTest extends WithTable {

    @ParameterizedTest
    @ValueSource(strings = {"player ban misty", "player erase misty"})
    void aBanOrAnErasureCancelsOpenMatchesFreesSeatsAndLeavesTheStandings(String command) {
        table.move(ash, table.duel(ash, misty), "resign", Map.of());
        store.race(misty, "a,b", 1, null);
        long hosted = table.open(misty, "derby", Map.of("listed", true), null);
        long joined = table.open(ash, "derby", Map.of(), null);
        table.join(misty, joined, null);
        table.join(ash, joined, null);

        shell.run(command.split(" ")).succeeded();

        assertThat(table.match(hosted).ending()).isEqualTo(Ending.CANCELLED);
        assertThat(table.match(joined).players()).containsExactly(ash.id());
        assertThat(store.get(Lobby.class).of(null)).isEmpty();
        assertThat(store.get(Standings.class).of("race", Period.ALWAYS, 9, 0)).isEmpty();
        assertThat(store.get(Standings.class).of("duel", Period.ALWAYS, 9, 0))
                .containsExactly(new Ranking.ByRating(1, "ash", 1484, 0, 1));
    }

    @Test
    void aRestoreDoesNotSeatABannedPlayerAgain() {
        long game = table.open(ash, "derby", Map.of(), null);
        Stream.of(misty, ash, store.player("brock")).forEach(player -> table.join(player, game, null));
        shell.run("backup", "--file", backup()).succeeded();
        shell.run("player", "ban", "misty").succeeded();
        shell.run("restore", "--file", backup()).succeeded();

        store.get(Matches.class).close(ash, game, Guard.NONE);

        assertThat(table.match(game).players()).hasSize(2).doesNotContain(misty.id());
    }

    @Test
    void aBannedPlayersOpenShellPlaysNoMore() {
        Output shown =
                shell.pipe("player use misty", "race a,b 3 --step", "player ban misty", "race advance", "add 1,2");

        assertThat(shown.errors()).hasSize(2).allMatch(line -> line.contains("misty is banned"));
        assertThat(store.count("commands")).isOne();
    }

    @Test
    void anErasureTakesTheNameFromAnInvitationThatNobodyUsed() {
        shell.pipe("player invite Misty", "player invite gary", "player erase misty", "backup --file " + backup())
                .succeeded();

        assertThat(contentOf(new File(backup())))
                .doesNotContainIgnoringCase("misty")
                .contains("gary");
    }

    @Test
    void theBotIsNeitherErasedNorBanned() {
        shell.pipe("player use ash", "match new duel --bot").succeeded();

        assertThat(shell.run("player", "erase", "bot").errors())
                .singleElement()
                .asString()
                .contains("computer");
        assertThat(shell.run("player", "ban", "bot").errors()).hasSize(1);
    }

    @Test
    void theOperatorClosesOrCancelsAnyOpenMatch() {
        long cancelled = table.open(misty, "derby", Map.of(), null);
        long closed = table.open(misty, "derby", Map.of(), null);
        table.join(misty, closed, null);
        table.join(store.player("brock"), closed, null);

        shell.pipe("player use ash", "match cancel 1 --operator", "match close 2 --operator")
                .succeeded();

        assertThat(table.match(cancelled).ending()).isEqualTo(Ending.CANCELLED);
        assertThat(table.match(closed).ending()).isEqualTo(Ending.PLAYED);
        assertThat(shell.run("replay", "1").out()).contains("The operator steps in.", "The match is cancelled.");
        assertThat(shell.run("match", "cancel", "2", "--operator").errors())
                .singleElement()
                .asString()
                .contains("is over");
        assertThat(store.get(AdminLog.class).newest(null, 9))
                .extracting(AdminLog.Entry::action)
                .contains("cancel-match", "close-match");
    }

    @Test
    void renamesAndLiftedVoidsOutlastARestoreWhicheverBackupIsNewer() {
        table.move(ash, table.duel(ash, misty), "resign", Map.of());
        String later = home.resolve("later.jsonl").toString();
        shell.pipe(
                        "game void 1 --reason mistake",
                        "backup --file " + backup(),
                        "game unvoid 1",
                        "player rename ash red",
                        "player rename misty ash",
                        "player rename red misty",
                        "backup --file " + later,
                        "restore --file " + backup())
                .succeeded();

        assertThat(store.get(Players.class).get(ash.id()).name()).isEqualTo("misty");
        assertThat(store.get(Standings.class).of("duel", Period.ALWAYS, 1, 0))
                .containsExactly(new Ranking.ByRating(1, "ash", 1516, 1, 1));

        try (TestStore other = TestStore.in(home.resolve("other"))) {
            TestShell.english(other)
                    .pipe("restore --file " + backup(), "restore --file " + later)
                    .succeeded();

            assertThat(other.get(Standings.class).of("duel", Period.ALWAYS, 1, 0))
                    .containsExactly(new Ranking.ByRating(1, "ash", 1516, 1, 1));
        }
    }

    private String backup() {
        return home.resolve("backup.jsonl").toString();
    }
}

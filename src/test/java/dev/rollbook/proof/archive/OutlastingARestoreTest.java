package dev.rollbook.proof.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.AdminLog;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Revocations, renames, links, the numbers of tokens and the admin record. */
@Tag("journal")
class OutlastingARestoreTest extends WithStore {

    @Test
    void aRevokedTokenStaysRevokedWhicheverBackupsAreRestored() {
        String kept = issue(shell);
        String early = backUp(shell, "early");
        String revoked = issue(shell);
        String late = backUp(shell, "late");
        shell.run("token", "revoke", "2").succeeded();

        for (String backup : List.of(late, early, late)) {
            shell.run("restore", "--file", backup).succeeded();

            assertThat(store.get(Tokens.class).check(revoked)).isEmpty();
            assertThat(store.get(Tokens.class).check(kept)).isPresent();
        }
    }

    @Test
    void aRenameAndAWithdrawnLinkOutlastARestoreThatTakesThemAwayAndOneThatBringsThemBack() {
        String early = backUp(shell, "early");
        Player kim = store.player("kim");
        GameLinks links = store.get(GameLinks.class);
        long withdrawn = store.race(kim, "a,b", 1, null).number();
        String gone = links.issue(withdrawn, GameLink.Kind.SHARE);
        String standing = links.issue(store.race(kim, "a,b", 1, null).number(), GameLink.Kind.SHARE);
        String late = backUp(shell, "late");
        links.withdraw(withdrawn, GameLink.Kind.SHARE);
        shell.run("player", "rename", "kim", "kimberly").succeeded();

        for (String backup : List.of(early, early, late)) {
            shell.run("restore", "--file", backup).succeeded();
        }

        assertThat(links.find(gone)).isEmpty();
        assertThat(links.find(standing)).isPresent();
        assertThat(store.get(Players.class).get(kim.id()).name()).isEqualTo("kimberly");
    }

    @Test
    void anErasureTakesTheNameThatWasPutByForAnAbsentPlayer() {
        String early = backUp(shell, "early");
        store.player("kim");
        String late = backUp(shell, "late");
        shell.run("player", "rename", "kim", "kimberly").succeeded();
        shell.run("restore", "--file", early).succeeded();
        String between = backUp(shell, "between");
        shell.run("restore", "--file", late).succeeded();

        shell.run("player", "erase", "kimberly").succeeded();
        shell.run("restore", "--file", between).succeeded();

        assertThat(store.query("SELECT * FROM preferences").toString()).doesNotContain("kim");
    }

    @Test
    void noTokenNumberIsGivenOutTwice() {
        issue(shell);
        String backup = backUp(shell, "backup");
        issue(shell);
        issue(shell);

        shell.run("restore", "--file", backup).succeeded();
        issue(shell);

        assertThat(shell.run("token", "list", "--limit", "2", "--json").json().findValuesAsString("id"))
                .containsExactly("4", "1");
    }

    @Test
    void workOnTheWholeStoreIsRecordedWithItsOutcomeAndTheRecordIsNeverRolledBack() {
        store.steppedRace(ash, "a,b", 3, null);
        String backup = backUp(shell, "backup");
        shell.run("export", "1", "--file", folder.resolve("export").toString()).succeeded();
        shell.run("rebuild").succeeded();
        shell.run("backup", "--file", backup);
        shell.run("restore", "--file", folder.resolve("export").toString());
        shell.run("restore", "--file", backup).succeeded();

        assertThat(record(store))
                .containsExactly(
                        "1 backup done: 1 game",
                        "2 export#1 done: 1 game",
                        "3 rebuild done: 1 game",
                        "4 backup failed: file.exists",
                        "5 restore failed: file.is-rollbook-export",
                        "6 restore done: 1 game");
    }

    @Test
    void anotherStoresBackupLeavesBothRecordsAndBothTokens() {
        String revoked = issue(shell);
        shell.run("token", "revoke", "1").succeeded();
        try (TestStore other = TestStore.in(folder.resolve("other"))) {
            String theirs = issue(TestShell.english(other));

            shell.run("restore", "--file", backUp(TestShell.english(other), "theirs"))
                    .succeeded();

            assertThat(store.get(Tokens.class).check(theirs)).isPresent();
        }
        assertThat(store.get(Tokens.class).check(revoked)).isEmpty();
        assertThat(store.count("tokens")).isEqualTo(2);
        assertThat(record(store))
                .map(entry -> entry.split("[ #]")[1])
                .containsExactly("issue-token", "backup", "issue-token", "revoke-token", "restore");
    }

    private static String issue(TestShell in) {
        return in.run("token", "issue", "--operator").succeeded().out().strip();
    }

    private String backUp(TestShell in, String name) {
        String file = folder.resolve(name).toString();
        in.run("backup", "--file", file).succeeded();
        return file;
    }

    private static List<String> record(TestStore of) {
        return of.get(AdminLog.class).newest(null, 99).stream()
                .sorted(Comparator.comparing(AdminLog.Entry::id))
                .map(entry -> entry.id() + " " + entry.action() + entry.subject() + " " + entry.outcome())
                .toList();
    }
}

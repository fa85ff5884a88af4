package dev.rollbook.members;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.WithStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class MemberCommandsTest extends WithStore {
    @Test
    void aNameThatPassesForAnotherOrForAGuestsIsRefused() {
        shell.run("player", "use", "Émile");

        for (String name : List.of("émile", "ÉＭＩＬＥ", "Émi\u200Ble")) {
            assertThat(shell.run("player", "create", name).err()).contains("\"Émile\" is taken");
        }
        assertThat(shell.run("player", "create", "guest-abc123").err()).contains("looks like one that Rollbook gives");
        assertThat(shell.run("player", "rename", "émile", "ÉMILE").out()).isEqualTo("Émile is now ÉMILE.\n");
    }

    @Test
    void inAnOldStoreWithBothAnExactNameFindsItsOwn() {
        for (String name : List.of("Mira", "mira", "guest-abc123")) {
            store.sql(
                    "INSERT INTO players (id, name, registered_at) VALUES (?, ?, CURRENT_TIMESTAMP)",
                    UUID.randomUUID(),
                    name);
            assertThat(shell.run("player", "use", name).out()).isEqualTo("You are playing as " + name + ".\n");
        }

        assertThat(shell.run("player", "use", "MIRA").err()).contains("is taken");
        assertThat(shell.run("player", "ban", "MIRA").err()).contains("no player named");
        assertThat(shell.run("player", "create", "brock").out()).startsWith("rb_");
        assertThat(store.query("SELECT name FROM players WHERE name_key = 'mira'"))
                .hasSize(2);
    }

    @Test
    void aTypoMakesAPlayerButSaysSoAndNamesANearMatch() {
        store.player("mina");

        assertThat(shell.run("player", "use", "mlna").err()).contains("mlna is a new player", "player use mina");
        assertThat(shell.run("player", "use", "mlna").err()).doesNotContain("new player");
        assertThat(shell.run("player", "use", "giovanni").err())
                .contains("new player")
                .doesNotContain("If you meant");
    }

    @Test
    void erasureBansVoidsAndClosedRegistrationOutlastARestore() throws IOException {
        String token = shell.run("token", "issue", "ash").out().strip();
        store.sql("UPDATE admin_actions SET player_id = NULL");
        long game = store.race(ash, "a,b", 2, null).number();
        Player gary = store.player("gary");
        String before = folder.resolve("before.jsonl").toString();
        Path after = folder.resolve("after.jsonl");
        shell.run("backup", "--file", before);

        assertThat(shell.pipe(
                                "player rename ash Satoshi",
                                "player ban Satoshi --reason Satoshi cheats",
                                "player erase Satoshi",
                                "player ban gary",
                                "game void 1 --reason a script",
                                "registration closed",
                                "restore --file " + before,
                                "backup --file " + after)
                        .code())
                .isZero();

        assertThat(Files.readString(after) + Files.readString(folder.resolve("home/shell.properties")))
                .doesNotContainPattern("\\bash\\b|Satoshi")
                .contains("erase-player");
        assertThat(store.get(Tokens.class).lookUp(token)).isEmpty();
        assertThat(store.verifyAll().passed()).isTrue();
        assertThat(store.get(Members.class).of(gary).status()).isEqualTo("banned");
        assertThat(store.get(Voids.class).on(game).reason()).isEqualTo("a script");
        assertThat(store.get(Enrolment.class).mode()).isEqualTo(Enrolment.Mode.CLOSED);
        assertThat(shell.run("player", "use", "gary").err()).contains("gary is banned");
        assertThat(shell.run("player", "use", "ash").err()).contains("ash is a new player");
    }

    @Test
    void anOldExportDoesNotBringAnErasedNameBack() {
        String backup = folder.resolve("backup.jsonl").toString();
        String export = folder.resolve("export.jsonl").toString();
        shell.run("backup", "--file", backup);
        store.race(store.player("gary"), "a,b", 2, null);

        assertThat(shell.pipe(
                                "export 1 --file " + export,
                                "player erase gary",
                                "restore --file " + backup,
                                "import --file " + export)
                        .code())
                .isZero();

        assertThat(shell.run("player", "list").out()).contains("erased-").doesNotContain("gary");
    }

    @Test
    void aVoidedGameLeavesTheStandingsUntilItIsLetBack() {
        store.race(ash, "pobi,woni", 2, null);
        store.steppedRace(ash, "a,b", 2, null);

        shell.run("game", "void", "1", "--reason", "a", "script");
        shell.run("rebuild");

        assertThat(shell.run("leaderboard", "race").out()).doesNotContain("pobi");
        assertThat(shell.run("game", "show", "1", "--json").out()).contains("\"ranked\":false");
        assertThat(shell.run("game", "void", "2", "--reason", "x").err()).contains("has not ended");
        shell.run("game", "unvoid", "1");
        assertThat(shell.run("leaderboard", "race").out()).contains("pobi");
        assertThat(store.get(AdminLog.class).newest(null, 9))
                .extracting(AdminLog.Entry::subject)
                .contains("#1: a script", "#1");
    }

    @Test
    void aPlayersDataGoesToANewFileOnly() {
        store.add(ash, "1,2");
        Path file = folder.resolve("ash.jsonl");

        assertThat(shell.run("player", "export", "ash", "--file", file.toString())
                        .out())
                .contains("1 game");
        assertThat(file).content().contains("1,2");
        assertThat(shell.run("player", "export", "ash", "--file", file.toString())
                        .err())
                .contains("exists already");
    }

    @Test
    void anExpiryIsASpanADateOrATimeInTheFuture() {
        for (String week : List.of("7d", "７일", " 1 Week", "168h", "7")) {
            assertThat(Duration.between(
                                    Instant.now(),
                                    TokenLimits.of(null, week, Instant.now()).expiresAt())
                            .plusMinutes(30)
                            .toHours())
                    .as(week)
                    .isEqualTo(168);
        }
        assertThat(TokenLimits.of(null, "2999-01-02", Instant.now()).expiresAt())
                .isEqualTo(TokenLimits.of(null, "2999-01-02T09:00+09:00", Instant.now())
                        .expiresAt());
        for (String bad : List.of("0d", "2020-01-01", "soon", "3y", "", "+99999-01-01")) {
            assertThatThrownBy(() -> TokenLimits.of(null, bad, Instant.now()))
                    .as(bad)
                    .isInstanceOf(Rejection.class);
        }
        shell.run("token", "issue", "cron", "--scope", "Backup", "--expires", "2999-06-02");
        assertThat(shell.run("token", "list").out()).contains("cron", "operator", "backup", "2999-06");
    }
}

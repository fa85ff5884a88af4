package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Output;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Who a name means, and what a newcomer is shown first. */
class NamesAndScriptsTest extends WithStore {
    @Test
    void aNameThatLooksLikeAnotherIsTaken() {
        List<String> distinct =
                List.of("Nina Roos", "Ian", "lan", "Helen", "Нина", "Hина Л", "poco", "미라", "José", "Jose");
        distinct.forEach(name -> shell.run("player", "create", name).succeeded());

        for (String alike : List.of(
                "Nina  Roos",
                "Nina\u00A0 Roos",
                "Nin\u0430 Roos",
                "\u0406an",
                "\u0397elen",
                "НИНА",
                "\u0440\u043E\u0441\u043E")) {
            assertThat(shell.run("player", "create", alike, "--json").err())
                    .as(alike)
                    .contains("player.taken");
        }
        assertThat(shell.run("player", "create", "gu\u0435st-abc123", "--json").err())
                .contains("player-name.reserved");
    }

    @Test
    void soIsOneThatLooksLikeANameWithTheKeyOfAnOlderFormat() {
        String insert = "INSERT INTO players (id, name, name_key, registered_at) VALUES (?, ?, ?, CURRENT_TIMESTAMP)";
        store.sql(insert, UUID.randomUUID(), "Nin\u0430  Roos", "nin\u0430  roos");
        store.sql(insert, UUID.randomUUID(), "K\u0430i", null);

        assertThat(shell.run("player", "create", "Nina Roos").errors()).hasSize(1);
        assertThat(shell.run("player", "create", "Kai").errors()).hasSize(1);
    }

    @Test
    void playerUseFindsTheOnlyNameThatDiffersInCase() {
        store.player("Fela");

        assertThat(shell.run("player", "use", "fela", "--json")
                        .json()
                        .get("name")
                        .asString())
                .isEqualTo("Fela");
        shell.run("player", "ban", "Fela").succeeded();
        assertThat(shell.run("player", "use", "FELA", "--json").err()).contains("player.banned");
    }

    @Test
    void aScriptStopsWhenItCannotSwitchPlayers() {
        for (String line : List.of("player use guest-abc123", "Player  USE", "player use \"bob")) {
            Output script = shell.pipe(line, "add 1,2");

            assertThat(store.count("games")).as(line).isZero();
            assertThat(script.code()).isPositive();
            assertThat(script.err()).contains("The script stops here");
        }
        assertThat(shell.pipe("race a 0", "add 1,2").out()).contains("3");
    }

    @Test
    void helpIsOneScreenAndHelpAllHasTheRest() {
        List<String> lines = shell.run("help").succeeded().out().lines().toList();

        assertThat(lines).hasSizeLessThan(23).allMatch(line -> line.length() <= 80);
        assertThat(lines.stream().filter(line -> line.startsWith("  ")).map(line -> line.split(" {2,}")[1]))
                .startsWith("race", "add", "play", "battle attack", "my-pokemon", "my-items", "replay");
        assertThat(shell.run("help", "all").succeeded().out()).contains("token revoke", "h2-console");
    }
}

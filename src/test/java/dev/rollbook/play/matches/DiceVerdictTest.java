package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.table.Seat;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class DiceVerdictTest extends WithStore {

    private static final String STEERABLE = "The operator could have chosen this result.";
    private static final String PROTECTED =
            "If one of those secrets was yours, stayed on your device until the seats were final";

    @Test
    void aVerdictLeadsWithWhetherTheOperatorCouldChoose() {
        String all = derby("a", "m");
        String some = derby("a", null);
        String none = derby(null, null);

        assertThat(firstLine("verify", all)).contains(PROTECTED, "spoil this match but not choose its result");
        assertThat(firstLine("verify", some)).contains(PROTECTED);
        assertThat(firstLine("verify", none)).isEqualTo(STEERABLE);
        assertThat(shell.run("verify", none, "--json").json().path("steerable").asInt())
                .isOne();
        assertThat(firstLine("verify", "--all")).contains("could have chosen the result of 1 match");
    }

    @Test
    void theShellPledgesNothing() {
        String invite = shell.run("match", "new", "derby", "seats=2", "--json")
                .json()
                .get("invite")
                .asString();
        shell.pipe("player use misty", "match join " + invite).succeeded();

        assertThat(new Tabletop(store).match(1).seats())
                .extracting(Seat::pledge)
                .containsOnlyNulls();
        assertThat(firstLine("verify", "1")).isEqualTo(STEERABLE);
        assertThat(store.settings().home().resolve("secrets")).doesNotExist();
    }

    @Test
    void aResultGivesSeatsBesideNamesAndSaysThatNoHashCoversAName() {
        String game = derby("a", "m");
        int seat = shell.run("replay", game, "--json").json().at("/winners/0").asInt();
        String receipt = store.get(Games.class).record(1).receipt();
        String file = folder.resolve("derby.jsonl").toString();
        shell.run("player", "rename", seat == 1 ? "ash" : "misty", "brock").succeeded();
        shell.run("export", game, "--file", file).succeeded();

        assertThat(List.of(
                        shell.run("verify", game),
                        shell.run("verify", "--file", file),
                        shell.run("verify", "--file", file, "--receipt", receipt),
                        shell.run("games", "--file", file),
                        shell.run("replay", "--file", file)))
                .allSatisfy(shown -> assertThat(shown.succeeded().out() + shown.err())
                        .contains("brock (seat " + seat + ")", "No hash covers a name"));
    }

    private String firstLine(String... command) {
        return shell.run(command).succeeded().out().lines().findFirst().orElseThrow();
    }

    private String derby(String ashSecret, String mistySecret) {
        Tabletop table = new Tabletop(store);
        Player misty = store.player("misty");
        long game = table.open(ash, "derby", Map.of("seats", 2), null);
        table.join(ash, game, ashSecret);
        table.join(misty, game, mistySecret);
        Optional.ofNullable(ashSecret).ifPresent(secret -> table.reveal(ash, game, secret));
        Optional.ofNullable(mistySecret).ifPresent(secret -> table.reveal(misty, game, secret));
        return String.valueOf(game);
    }
}

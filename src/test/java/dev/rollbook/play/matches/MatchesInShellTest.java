package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class MatchesInShellTest extends WithStore {

    @Test
    void aDerbyIsOpenedJoinedClosedAndProven() {
        String invite = shell.pipe("match new derby title=\"Club draw\" prizes=2 --host-only --json")
                .json()
                .get("invite")
                .asString();

        Output draw = shell.pipe(
                        "player use misty",
                        "match join " + invite,
                        "player use brock",
                        "match join http://club.example/join/" + invite + "/",
                        "games --json",
                        "player use ash",
                        "match list",
                        "match close")
                .succeeded();

        assertThat(draw.out())
                .contains(
                        "misty joins.",
                        "\"type\":\"derby\"",
                        "Club draw",
                        "the secrets of 0 of 2 players",
                        "Prize 1: ",
                        "Prize 2: ");
        assertThat(shell.run("replay", "1", "--rolls").succeeded().out()).contains("Round 1 rolls: misty ");
        assertThat(shell.run("leaderboard", "derby", "--json").json().findValuesAsString("wins"))
                .containsExactly("1", "0");
        assertThat(shell.run("fork", "1", "--at", "1").errors())
                .containsExactly("[ERROR] This kind of game cannot be forked.");
    }

    @Test
    void aNewcomerDuelsTheBotToTheEndThroughMenus() {
        shell.run("match", "new", "duel", "--bot").succeeded();

        Output played = shell.answer("1\n".repeat(61), "game", "play").succeeded();

        assertThat(played.out())
                .contains("bot: ", "Turn 1", "ash: Strike, for ")
                .containsPattern("wins the duel|is a draw");
        assertThat(shell.run("game", "show", "--json").json().get("ranked").asBoolean())
                .isFalse();
        shell.run("verify", "--all").succeeded();
    }

    @Test
    void aPlayerWhoJoinedAMatchResumesIt() {
        long duel = new Tabletop(store).duel(ash, store.player("misty"));

        Output resumed = shell.pipe("player use misty --json", "resume " + duel + " --json", "resume --json");

        assertThat(resumed.succeeded().jsonLines().subList(1, 3))
                .extracting(game -> game.get("game").asLong())
                .containsExactly(duel, duel);
        assertThat(shell.pipe("player use brock", "resume " + duel).err()).contains("belongs to ash");
    }

    @Test
    void theOtherSeatSeesNoHiddenMoveInTheShellEither() {
        long duel = new Tabletop(store).duel(ash, store.player("misty"));
        shell.run("game", "move", "smash", "item=Snowball").succeeded();

        Output seen = shell.pipe(
                        "player use misty",
                        "game show --json",
                        "events " + duel,
                        "replay " + duel + " --rolls",
                        "replay " + duel + " --json")
                .succeeded();

        assertThat(seen.out())
                .contains("ash has chosen.")
                .doesNotContain("\"move\":\"smash\",\"item\"", "Smash + Snowball,");
        assertThat(shell.pipe("player use ash", "events " + duel).out())
                .contains("\"move\":\"smash\",\"item\":\"snowball\"");
    }

    @Test
    void anUnfinishedMatchTravelsInAnExportAndABackup() {
        Player misty = store.player("misty");
        long duel = new Tabletop(store).duel(ash, misty);
        String export = folder.resolve("duel.jsonl").toString();
        String backup = folder.resolve("backup.jsonl").toString();
        shell.run("export", String.valueOf(duel), "--file", export).succeeded();
        shell.run("backup", "--file", backup).succeeded();

        for (String command : List.of("import --file " + export, "restore --file " + backup)) {
            try (TestStore other = TestStore.in(folder.resolve(command.substring(0, 6)))) {
                Output played = TestShell.english(other)
                        .pipe(
                                command,
                                "player use misty",
                                "game move guard --game 1",
                                "player use ash",
                                "game move smash --game 1",
                                "verify --all");

                assertThat(played.succeeded().out()).contains("misty: Guard, for 0 damage", "Verified: 1 game");
            }
        }
    }

    @Test
    void botsPlayAndCheckEveryBuiltInGame() {
        for (String type : store.get(GameTypes.class).names()) {
            if (type.matches("draw|competition")) {
                assertThat(shell.run("simulate", type, "--games", "3").err()).contains(type + " new");
                continue;
            }
            assertThat(shell.run("game", "check", type, "--games", "3")
                            .succeeded()
                            .out())
                    .startsWith("No fault found");
            assertThat(shell.run("simulate", type, "--games", "3", "--json")
                            .succeeded()
                            .json()
                            .get("tallies"))
                    .isNotEmpty();
        }

        shell.run("export", "--all", "--file", folder.resolve("all.jsonl").toString())
                .succeeded();
        shell.run("verify", "--all").succeeded();
    }
}

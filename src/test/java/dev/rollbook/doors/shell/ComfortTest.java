package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.reader.Candidate;
import org.junit.jupiter.api.Test;

/** The greeting, the prompt, completion and tables. */
class ComfortTest extends WithStore {

    @Test
    void aNewcomerGetsThreeThingsToTry() {
        assertThat(greeting())
                .contains("Hello, ash", "race pobi,woni,jun 5", "add 1,2:3", "play")
                .endsWith("ash> ");
    }

    @Test
    void aCommandTypedAtTheFirstQuestionIsNotTakenForAName() {
        try (TestStore empty = TestStore.in(folder.resolve("empty"))) {
            String typed = "race pobi,woni 2\n Help \nbattle  attack\nversion\n'racer\n";

            assertThat(greeting(TestShell.english(empty), typed))
                    .containsSubsequence(Collections.nCopies(4, "[ERROR] That is a command."))
                    .endsWith("'racer> ");
            assertThat(empty.count("players")).isEqualTo(1);
        }
    }

    @Test
    void theGreetingNamesACommandThatGoesOnWithEachGame() {
        shell.pipe("race a 3 --step", "competition new league duel", "match new duel --bot")
                .succeeded();

        assertThat(shell.run("shell").succeeded().err())
                .contains("\"race advance\"", "\"competition show 2\"", "\"game play 3\"");
    }

    @Test
    void aReturningPlayerIsToldWhereTheyStopped() {
        store.advance(ash, store.steppedRace(ash, "a", 5, "1").number(), 2);
        store.attack(ash, store.adventure(ash, "volcano", "2").number());

        assertThat(greeting())
                .contains("Welcome back, ash", "Round 2 of 5", "21/30 Bulbasaur")
                .endsWith("ash [race #1, Pokémon #2]> ");
    }

    @Test
    void completionGoesWordByWord() {
        assertThat(completions()).contains("battle", "race").doesNotContain("battle attack");
        assertThat(completions("battle")).contains("attack", "start", "status");
        assertThat(completions("race", "a,b", "5", "--step")).containsExactly("--seed", "--quiet", "--json");
        assertThat(completions("lang")).containsExactly("ko", "en");
        assertThat(completions("help", "race")).containsExactly("advance", "history");
    }

    @Test
    void completionKnowsThePlayersOwnThings() {
        store.add(ash, "1");
        store.adventure(store.player("misty"), "forest", null);
        long adventure = store.adventure(ash, "volcano", "1").number();
        IntStream.range(0, 3).forEach(turn -> store.attack(ash, adventure));

        assertThat(completions("battle", "start", "--pokemon")).containsExactly("bulbasaur", "charmander-villain");
        assertThat(completions("battle", "start", "--item")).containsExactly("bright-powder", "none");
        assertThat(completions("replay")).containsExactly("3", "1", "last");
        assertThat(completions("resume")).containsExactly("3", "last");
        assertThat(completions("player", "use")).containsExactly("ash", "misty");
    }

    @Test
    void aNameWithSpacesNeedsNoQuotes() {
        Output output = shell.pipe("adventure new --weapon Twin Swords --place 깊은 바다 속 --json");

        assertThat(output.json().get("place").asString()).isEqualTo("ocean");
        assertThat(output.json().at("/pokeball/0/weapons/0").asString()).isEqualTo("twin-swords");
    }

    @Test
    void aMissingValueIsNamed() {
        assertThat(shell.pipe("fork 1", "events").errors())
                .containsExactly(
                        "[ERROR] --at is missing. Usage: fork <game> --at N [--seed S]",
                        "[ERROR] <game> is missing. Usage: events <game> [--csv]");
    }

    @Test
    void aWrongChoiceListsTheKoreanNamesInKorean() {
        assertThat(TestShell.korean(store)
                        .run("adventure", "new", "--starter", "꼬부기")
                        .err())
                .contains("이상해씨다, 파이리다, 피카츄다");
    }

    @Test
    void tablesLineUpByDisplayWidth() {
        assertThat(PrintedTable.align(List.of(List.of("피카츄", "x"), List.of("abc", "y"), List.of("🚕", "z"))))
                .containsExactly("피카츄  x", "abc     y", "🚕      z");
    }

    private String greeting() {
        return greeting(shell, "");
    }

    private static String greeting(TestShell shell, String typed) {
        StringWriter printed = new StringWriter();
        String prompt = shell.with(Welcome.class, typed, printed, welcome -> {
            welcome.greet();
            return welcome.prompt();
        });
        return printed + prompt;
    }

    private List<String> completions(String... before) {
        return shell.with(
                Completions.class,
                new StringWriter(),
                completions -> completions.after(List.of(before), "").stream()
                        .map(Candidate::value)
                        .toList());
    }
}

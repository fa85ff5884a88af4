package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The three games, as a person sees them. */
class PlayingTest extends WithStore {

    private static final String RACE = """
            실행 결과
            pobi : -
            woni : -
            jun : -

            pobi : -
            woni : -
            jun : --

            최종 우승자 : jun
            """;

    private TestShell korean;

    @BeforeEach
    void speakKorean() {
        korean = TestShell.korean(store);
    }

    @Test
    void aRacePrintsTheSameWholeSteppedAndReplayed() {
        Output whole = korean.run("race", "pobi,woni,jun", "2", "--seed", "42");

        assertThat(whole.out()).isEqualTo(RACE);
        assertThat(whole.err())
                .contains("1번 게임", "시드: 42", store.get(Games.class).record(1).receipt());
        assertThat(korean.pipe("race pobi,woni,jun 2 --seed 42 --step", "race advance", "race advance --rounds 9")
                        .out())
                .isEqualTo(RACE);
        assertThat(korean.run("replay", "last").succeeded().out()).isEqualTo(RACE);
    }

    @Test
    void carsThatNeverMovedAllWin() {
        assertThat(korean.pipe("race a,b 1 --seed 0").out()).isEqualTo("실행 결과\na : \nb : \n\n최종 우승자 : a, b\n");
        assertThat(korean.pipe("race a,b 1 --seed 0 --quiet").out()).isEqualTo("최종 우승자 : a, b\n");
    }

    @Test
    void aBadAnswerIsAskedAgainAndAGoodOneIsKept() {
        String names = "경주할 자동차 이름을 입력하세요.(이름은 쉼표(,) 기준으로 구분)\n";
        String rounds = "시도할 횟수는 몇 회인가요?\n";

        Output output = korean.answer("toolong\npobi,woni,jun\n\n2\n", "race", "--seed", "42")
                .succeeded();

        assertThat(output.out()).isEqualTo(names + names + rounds + rounds + RACE);
        assertThat(output.errors()).hasSize(2).first().asString().contains("toolong");
    }

    @Test
    void inputThatEndsInMidQuestionStoresNothing() {
        Output output = shell.pipe("race --json", "a,b");

        assertThat(output.errors()).containsExactly("[ERROR] The input ended before the question was answered.");
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(1);
        assertThat(store.count("games")).isZero();
    }

    @Test
    void theCalculatorSaysThatItExitsOnlyWhenItDoes() {
        assertThat(korean.answer("1,2:3\n", "add").out()).isEqualTo("덧셈할 문자열을 입력해 주세요.\n결과 : 6\n");
        assertThat(korean.run("add", "1,x").err()).startsWith("[ERROR] 잘못된 입력입니다. 프로그램을 종료하겠습니다.\n2번째 값 \"x\"");
        assertThat(korean.run("add", "").errors()).containsExactly("[ERROR] 아무것도 입력하지 않으셨습니다. 프로그램을 종료하겠습니다.");
        assertThat(korean.pipe("add 0", "add", "").errors())
                .containsExactly("[ERROR] 잘못된 입력입니다.", "[ERROR] 아무것도 입력하지 않으셨습니다.");
        assertThat(store.count("events WHERE type = 'CalculationRejected'")).isEqualTo(4);
    }

    @Test
    void theDialogueLeadsThroughAWholeAdventure() {
        String setOut = "파이리다\n9\n쌍검\n2\n";
        String firstBattle = "1\n1\n1\n" + "\n".repeat(5);
        String secondBattle = "1\n\n\n\n" + "1\n".repeat(3);

        Output output = korean.answer(setOut + firstBattle + "2\n3\n" + secondBattle, "play", "--seed", "42")
                .succeeded();

        assertThat(output.out())
                .contains("1. 대결하기\n2. 내 포켓몬 보기\n3. 내 아이템 보기\n4. 게임 종료\n", "불꽃 화산 (어려움)")
                .containsSubsequence("사용할 아이템이 없습니다.", "내 포켓몬 기본 공격력: 4", "bulbasaur-villain", "snowball", "\n축하합니다!");
        assertThat(output.errors()).singleElement().asString().contains("\"9\"");
        assertThat(korean.run("my-items", "--json").json().findValuesAsString("kind"))
                .containsExactly("snowball", "snowball");
    }

    @Test
    void leavingTheDialogueKeepsTheAdventureUnlessToldOtherwise() {
        shell.answer("\n\n\n4\n\n", "play").succeeded();
        assertThat(shell.answer("", "play").code()).isEqualTo(1);

        JsonNode ended = shell.answer("4\n2\n", "play", "--json").succeeded().json();

        assertThat(ended.get("game").asInt()).isEqualTo(1);
        assertThat(ended.get("status").asString()).isEqualTo("abandoned");
        assertThat(shell.run("games").out()).contains("abandoned");
    }

    @Test
    void aReplayTellsAnAdventureAsItWasToldAndCanStopAtATurn() {
        Output played = shell.pipe(
                "adventure new --place volcano --seed 6",
                "battle start",
                "battle attack",
                "battle attack",
                "battle attack");

        assertThat(played.out())
                .contains("Bulbasaur hits for 11 (power 2 + Cannon 5 + roll 4)")
                .endsWith("The adventure is over.\n");
        assertThat(shell.run("replay", "1").succeeded().out()).isEqualTo(played.out());
        assertThat(shell.run("replay", "1", "--to", "1", "--rolls").out())
                .contains("Roll battle/1/1/wild: 2", "after 1 turn", "21/30")
                .doesNotContain("Turn 2");
        assertThat(shell.run("replay", "1", "--to", "2", "--json")
                        .json()
                        .at("/battle/player/hp")
                        .asInt())
                .isEqualTo(10);
        assertThat(shell.run("replay", "1", "--to", "4").errors())
                .singleElement()
                .asString()
                .contains("0 to 3");
    }

    @Test
    void theSeedOfAnUnfinishedGameIsNeverShown() {
        Output output = shell.pipe(
                "adventure new",
                "battle attack --json",
                "battle status",
                "resume",
                "games --json",
                "events 1",
                "replay 1",
                "replay 1 --json",
                "verify 1",
                "fork 1 --at 1");
        String seed = store.get(Games.class).record(1).seed();

        assertThat(output.succeeded().out() + output.err()).doesNotContain(seed).contains(Seed.commitmentTo(seed));
        assertThat(shell.pipe("resume 1", "adventure quit").err()).contains("Seed: " + seed);
    }

    @Test
    void eachPlayerHasTheirOwnCurrentGames() {
        shell.pipe("adventure new --starter pikachu", "adventure new --starter charmander", "player use misty")
                .succeeded();

        assertThat(shell.run("my-pokemon", "--json").json()).isEmpty();
        assertThat(shell.run("resume", "1").errors()).singleElement().asString().contains("player use ash");
        assertThat(shell.pipe(
                                "player use ash --json",
                                "my-pokemon --json",
                                "resume 1 --json",
                                "my-pokemon --json",
                                "my-pokemon --all --json")
                        .jsonLines())
                .filteredOn(JsonNode::isArray)
                .extracting(pokeball -> pokeball.findValuesAsString("kind"))
                .containsExactly(List.of("charmander"), List.of("pikachu"), List.of("pikachu", "charmander"));
    }

    @Test
    void theLanguageIsRememberedUnlessTheEnvironmentSetsIt() {
        shell.run("lang", "KO").succeeded();

        assertThat(shell.run("add", "1").out()).isEqualTo("결과 : 1\n");
        assertThat(new TestShell(store, Map.of("ROLLBOOK_LANG", "en"))
                        .run("add", "1")
                        .out())
                .isEqualTo("Result: 1\n");
    }

    @Test
    void anUnknownLanguageInTheEnvironmentIsNamedAndPassedOver() {
        Output output = new TestShell(store, Map.of("ROLLBOOK_LANG", "fr", "LANG", "en_US")).run("add", "1");

        assertThat(output.succeeded().out()).isEqualTo("Result: 1\n");
        assertThat(output.err()).startsWith("ROLLBOOK_LANG is ignored: \"fr\" is neither ko nor en.");
    }

    @Test
    void aSimulationNamesItsChoicesInTheTableAndGivesTheirIdsInJson() {
        assertThat(korean.run("simulate", "pokemon", "--games", "30", "--seed", "1")
                        .out())
                .containsPattern("첫 포켓몬 피카츄다 +11 +9 +81.8%");
        assertThat(korean.run("simulate", "pokemon", "--games", "30", "--seed", "1", "--json")
                        .json()
                        .findValuesAsString("value"))
                .contains("pikachu");
        assertThat(shell.run("simulate", "race", "--games", "3", "--seed", "1").out())
                .containsPattern("lane 3 +3 +3 +100.0%");
    }

    @Test
    void usersTextStaysTextOnTheTerminal() {
        Output output = shell.pipe("add \u001B[2J\u009B1m", "events 1", "events 1 --json", "replay 1");

        assertThat(output.out() + output.err()).doesNotContain("\u001B", "\u009B");
        assertThat(shell.run("events", "1", "--json")
                        .json()
                        .at("/0/payload/input")
                        .asString())
                .isEqualTo("\u001B[2J\u009B1m");
    }
}

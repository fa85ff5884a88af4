package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Http;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import tools.jackson.databind.JsonNode;

class PlayPagesBrowserTest extends InBrowser {

    @Test
    void aVisitorMendsBadValuesAndRacesTwice() {
        visit("/");
        browser.click(".door[href='/race']");

        browser.type("#car-names-input", "pobi,toolong");
        browser.click("#car-names-submit");
        assertThat(browser.acceptAlert()).contains("toolong");
        browser.type("#car-names-input", "pobi, <b>，포비");
        browser.click("#car-names-submit");
        browser.awaitText("#track", "<b>");
        browser.type("#racing-count-input", "0");
        browser.click("#racing-count-submit");
        assertThat(browser.acceptAlert()).contains("1000");
        browser.type("#racing-count-input", "3");
        browser.click("#racing-count-submit");

        assertShowsTheStoredRace(3);
        assertThat(browser.text("#who")).startsWith("guest-");
        assertThat(browser.all("main b")).isEmpty();

        browser.type("#car-names-input", "solo" + Keys.ENTER);
        browser.awaitText("#round", "On the starting line");
        browser.type("#racing-count-input", "2" + Keys.ENTER);

        assertShowsTheStoredRace(2);
        assertThat(browser.text("#racing-winners")).isEqualTo("solo");
    }

    @Test
    void theCalculatorAddsRefusesAndGoesOnInKorean() {
        visit("/calculator");
        browser.click("#language");
        browser.awaitText("label", "덧셈할 문자열을 입력해 주세요.");

        browser.type("#calculator-input", "1,<b>" + Keys.ENTER);
        assertThat(browser.text(".refused p"))
                .startsWith("[ERROR] 잘못된 입력입니다.\n")
                .contains("\"<b>\"");
        browser.type("#calculator-input", "//;\\n1;2;3" + Keys.ENTER);
        assertThat(browser.text(".summed p")).isEqualTo("결과 : 6");

        browser.click(".answer a");
        browser.awaitText("#story", "결과 : 6");
        browser.awaitText("#verdict", "검증됨");
    }

    @Test
    void anAdventureSurvivesAReloadAndIsPlayedToItsEndByKeyboard() {
        visit("/adventure");
        browser.click("[value=pikachu]");
        browser.click("[value=ocean]");
        browser.click("#set-out");
        browser.awaitText("#item-choice", "There is no item to use.");
        browser.click("#fight");
        browser.awaitText("#own", "Your base attack: 8");

        new Actions(browser.driver()).doubleClick(browser.find("#attack")).perform();
        browser.awaitText("#arena", "Turn 1");
        String hp = browser.text("#wild .hp");
        browser.driver().navigate().refresh();
        browser.awaitText("#arena", "Deep Sea · Battle 1 · Turn 1");
        assertThat(browser.text("#wild .hp")).isEqualTo(hp).isNotEqualTo("30 / 30");

        while (!"ending".equals(focused().getDomAttribute("id"))) {
            int lines = browser.all("#log p").size();
            focused().sendKeys(Keys.ENTER);
            browser.until(page -> browser.all("#log p").size() > lines
                    && browser.all("[aria-busy]").isEmpty());
        }

        // Pikachu with the cannon needs at most four turns, and cannot lose 30 hp in three.
        assertThat(browser.text("#ending")).startsWith("Congratulations!");
        assertThat(texts("#pokeball li")).hasSize(3);
        assertThat(texts("#bag li")).hasSize(2);

        String cleared = linkAt("#replay");
        browser.click("#onward [value=volcano]");
        browser.click("#go-next");
        browser.awaitText("#arena", "Ember Volcano");
        assertThat(texts("#pokeball li")).hasSize(3);
        assertThat(linkAt("#parent a")).isEqualTo(cleared);
    }

    @Test
    void aTabThatIsBehindDoesNotAttack() {
        Site.Member member = signInAsNewPlayer();
        long game = site.store.adventure(member.player(), "volcano", "42").number();
        site.store.attack(member.player(), game);
        visit("/adventure");
        browser.awaitText("#arena", "Turn 1");
        browser.driver().executeScript("""
                Object.defineProperty(document, 'hidden', {value: true});
                document.dispatchEvent(new Event('visibilitychange'));""");

        int version = site.store.attack(member.player(), game).version();
        browser.click("#attack");

        browser.awaitText("#notice", "nothing was done");
        browser.awaitText("#arena", "Turn 2");
        assertThat(site.store.get(Games.class).load(game).version()).isEqualTo(version);

        browser.click("#quit");
        browser.acceptAlert();
        browser.awaitText("#ending", "You ended the adventure.");
        browser.click("#again");
        browser.click("#set-out");
        browser.awaitText("#opponent", "Villain Bulbasaur");
        assertThat(browser.text("#news")).contains("Wild Pokémon appear");
        assertThat(texts("#log p")).hasSize(2);
    }

    @Test
    void aRegisteredPlayerComesBackWithTheirTokenAndTheThemeIsKept() {
        visit("/account");
        browser.click("#theme");
        browser.type("#name", "<i>Brock" + Keys.ENTER);
        String token = browser.text("#secret");
        browser.awaitText("#who", "<i>Brock");
        long game = site.stranger
                .as(token)
                .post("/api/v1/calculations", "{'input':'4,5'}")
                .game();

        visit("/account");
        browser.click("#sign-out");
        assertThat(browser.acceptAlert()).contains("you need a token");
        browser.awaitText("#who", "Sign in");
        visit("/games/" + game);
        browser.type("#token", "wrong" + Keys.ENTER);
        browser.awaitText("#notice", "The token is unknown");
        browser.type("#token", " " + token + Keys.ENTER);

        browser.awaitText("#story", "Result: 9");
        assertThat(browser.find("html").getDomAttribute("data-theme")).isEqualTo("dark");
        browser.click(".brand");
        browser.awaitText("#games", "#" + game);
    }

    private void assertShowsTheStoredRace(int rounds) {
        String winners = browser.text("#racing-winners");
        Http.Answer stored = site.operator.get("/api/v1" + linkAt("#replay"));
        List<JsonNode> cars = stored.json().get("cars").valueStream().toList();

        assertThat(winners.split(", ", -1))
                .containsExactlyElementsOf(stored.json()
                        .get("winners")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList());
        assertThat(texts("#racing-rounds pre")).hasSize(rounds);
        assertThat(texts("#racing-rounds pre").get(rounds - 1).lines())
                .containsExactlyElementsOf(cars.stream()
                        .map(car -> car.get("name").asString() + " : "
                                + "-".repeat(car.get("position").asInt()))
                        .toList());
        assertThat(texts(".lane-position")).isEqualTo(stored.json().get("cars").findValuesAsString("position"));
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Secret;
import dev.rollbook.engine.support.Records;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The examples that have a drawing of their own, on a phone. Liar's Dice has a test to itself. */
@Tag("browser")
class ExamplesBrowserTest {

    @TempDir
    static Path home;

    private static Site site;
    private static Browser browser;

    @BeforeAll
    static void open() {
        PlugIns.installFolder(home, "connect-four");
        PlugIns.installFolder(home, "daily-word");
        site = new Site(TestStore.in(home), Site.NO_LIMITS);
        browser = new Browser();
        browser.usePhone();
    }

    @AfterAll
    static void close() {
        browser.close();
        site.store.close();
    }

    @AfterEach
    void noScriptFailed() {
        assertThat(browser.scriptErrors()).isEmpty();
    }

    @Test
    void theDefaultBotBeatsSomeoneWhoAlwaysTapsTheFirstColumn() {
        browser.open(site.server.url() + "/play/connect-four");
        browser.click("#against-bot");
        browser.find(".rack [aria-disabled=false]");
        browser.awaitInView(".rack");
        Accessibility.check(browser);

        for (int discs = 0; browser.all(".wins").isEmpty(); discs += 2) {
            int after = discs + 2;
            browser.click("#stage:not([aria-busy]) .rack [aria-disabled=false]");
            browser.until(page ->
                    browser.all(".hole [data-disc]:not([data-disc='0'])").size() == after);
        }

        browser.awaitText("#winners", "bot");
        Accessibility.check(browser);
        browser.click("#replay");
        browser.awaitText("#verdict", "Verified");
        browser.find("#slider").sendKeys(Keys.HOME);
        browser.until(page -> browser.all(".hole [data-disc='0']").size() == 42);
    }

    @Test
    void theWordIsTappedOrTypedAndAMistakeKeepsItsLetters() throws IOException {
        browser.open(site.server.url() + "/play/daily-word");
        browser.click("#start");
        for (String key : List.of("a", "d", "i", "x", "Backspace", "e", "u", "Enter")) {
            browser.click(".letters [value=" + key + "]");
        }
        browser.until(page -> browser.all(".try [role=img]").size() == 5);
        browser.awaitInView(".word");
        browser.awaitInView(".letters");
        Accessibility.check(browser);

        browser.find("#controls:not([aria-busy])");
        new Actions(browser.driver()).sendKeys("ADIEU", Keys.ENTER).perform();
        browser.awaitText("#notice", "already");
        long number = Long.parseLong(browser.find("main").getDomAttribute("data-game"));
        Secret<?> answer = (Secret<?>)
                Records.fieldsOf(site.store.get(Games.class).load(number).state())
                        .get("answer");
        new Actions(browser.driver())
                .sendKeys(Keys.BACK_SPACE.toString().repeat(5), answer.get().toString(), Keys.ENTER)
                .perform();

        browser.awaitText(".word p", "Found in 2 tries");
        Accessibility.check(browser);
    }
}

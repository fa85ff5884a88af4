package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The pages that a game gets from its definition alone. */
class AnyGameBrowserTest extends InBrowser {
    private static final String TOWERS = "src/test/resources/plug-ins/towers";

    @Test
    void aPlugInIsFoundPlayedAndReplayedAndMayDrawItself(@TempDir Path home) throws IOException {
        installTowers(home);
        try (TestStore store = TestStore.in(home);
                Site own = new Site(store, Site.NO_LIMITS)) {
            browser.usePhone();
            browser.open(own.server.url());
            browser.click(".door[href='/play/tower']");
            Accessibility.check(browser);
            browser.type("[data-option=title]", "<b>Pisa");
            browser.type("[data-option=goal]", "many" + Keys.ENTER);
            browser.awaitText("#notice", "many");
            browser.type("[data-option=goal]", "4" + Keys.ENTER);

            browser.awaitText("#stage", "Title: <b>Pisa");
            assertThat(texts("#controls button")).containsExactly("Lay: bricks 1", "Lay: bricks 2");
            browser.click("#controls button");
            browser.awaitText("#log", "Bricks laid: bricks 1");
            Accessibility.check(browser);
            browser.driver().navigate().refresh();
            browser.awaitText("#stage", "Height: 1");
            browser.find("#live");
            browser.find("#controls button + button").sendKeys(Keys.ENTER);
            browser.until(page ->
                    texts("#log p").size() == 3 && browser.all("[aria-busy]").isEmpty());
            focused().sendKeys(Keys.ENTER);
            browser.awaitText("#status", "finished");

            browser.click("#replay");
            browser.awaitText("#verdict", "Verified");
            browser.click("#previous");
            assertThat(browser.text("#stage")).contains("Height: 3");
            assertThat(browser.text("#position")).isEqualTo("Step 2 of 3");
            assertThat(browser.all("main b, #fork-form:not([hidden])")).isEmpty();

            browser.open(own.server.url());
            browser.awaitText(".door[href='/play/drawn-tower']", "Lay bricks.");
            browser.click(".door[href='/play/drawn-tower']");
            browser.type("[data-option=title]", "Babel" + Keys.ENTER);
            browser.click("#controls button + button");
            browser.awaitText("#stage", "[##]");

            playPenniesAgainstTheBot(own);
            visit("/health");
        }
    }

    @Test
    void theDefaultPageShowsYourOwnHandAndDrawsTypedMoves(@TempDir Path home) throws IOException {
        PlugIns.installTestGames(home, "hoard", "riddle");
        try (TestStore store = TestStore.in(home);
                Site own = new Site(store, Site.NO_LIMITS)) {
            browser.usePhone();
            browser.open(own.server.url() + "/play/hoard");
            browser.type("[data-option=bankSeconds]", "600");
            browser.type("[data-option=bots]", "3" + Keys.ENTER);
            browser.awaitText("#call", "Your move");
            browser.awaitText("#stage", "hand1x");
            assertThat(browser.driver().getPageSource()).doesNotContain("hand2x", "hand3x", "hand4x");
            assertThat(texts("#seats .bank")).hasSize(4).last().isEqualTo("10:00");
            Accessibility.check(browser);

            browser.click("label:has([name=colour][value=green])");
            browser.click("label:has([name=flags][value=blue])");
            browser.type("[name=word]", "x" + Keys.ENTER);
            browser.awaitText("#notice", "needs 2–8");
            browser.type("[name=word]", "<b>hi" + Keys.ENTER);
            browser.awaitText("#log", "word <b>hi, colour green, flags [blue]");

            browser.click("#resign");
            browser.acceptAlert();
            browser.awaitText("#winners", "4.");
            browser.awaitText("#stage", "hand4x");
            browser.find("#checked[data-verdict]");
            visit("/health");
        }
    }

    private static void playPenniesAgainstTheBot(Site own) {
        browser.open(own.server.url() + "/play/pennies");
        browser.click("#against-bot");
        browser.awaitText("#call", "Your move");
        assertThat(texts("#controls button")).containsExactly("Show: side heads", "Show: side tails");
        browser.find("#resign");
        Accessibility.check(browser);
        browser.click("#controls button");
        assertThat(browser.text("#winners")).isIn("bot", browser.text("#who"));
        browser.awaitText("#log", "side heads");
        browser.find("#checked[data-verdict=partial]");
    }

    @Test
    void theStandingsTakeARangeOfDates() {
        Site.Member member = site.member("<b>");
        site.store.race(member.player(), "pobi,woni", 3, null);
        browser.usePhone();
        visit("/standings?since=2030-02-01&until=2030-01-01");
        assertThat(browser.text("#refusal")).isNotBlank();
        visit("/standings?type=race&until=2001-01-01");
        browser.awaitText(".empty", "No ranked game");
        browser.click(".filters a:last-child");
        assertThat(texts("#standings td")).contains(member.player().name());
        assertThat(browser.find("#since").getDomProperty("value")).isNotEmpty();
        Accessibility.check(browser);
    }

    static void installTowers(Path home) throws IOException {
        String classes = Files.createDirectory(home.resolve("classes")).toString();
        String jar = Files.createDirectory(home.resolve("games"))
                .resolve("towers.jar")
                .toString();
        run(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes,
                TOWERS + "/Tower.java",
                "src/example/java/Pennies.java");
        run("jar", "cf", jar, "-C", classes, ".", "-C", TOWERS, ".");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}

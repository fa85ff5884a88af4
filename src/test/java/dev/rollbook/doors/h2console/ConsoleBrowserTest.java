package dev.rollbook.doors.h2console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.support.ui.ExpectedConditions;

@Tag("browser")
class ConsoleBrowserTest {

    @Test
    void theLinkOpensTheLiveDatabaseReadOnly(@TempDir Path home) {
        try (TestStore store = TestStore.with(TestStore.h2(home));
                Browser browser = new Browser()) {
            store.race(store.player("pobi"), "포비,<b>", 2, "42");
            browser.open(store.get(H2Console.class).open("test", () -> true, Language.KO));
            in(browser, "h2menu").awaitText("body", "EVENTS");
            in(browser, "h2result").awaitText("h3", "Rollbook 데이터베이스");
            browser.click("#race-rolls");
            in(browser, "h2result").awaitText("table.resultSet", "<b>");
            assertThat(browser.all("table.resultSet tr")).hasSize(1 + 4);

            run(browser, "UPDATE games SET seed = 'x'").awaitText("#output", "권한이 없습니다");
            assertThat(store.verifyAll().flaws()).isEmpty();

            store.player("우니");
            browser.driver().navigate().refresh();
            run(browser, "SELECT name FROM players").awaitText("table.resultSet", "우니");

            in(browser, "header").click("a[href^='logout.do']");
            in(browser, "h2result").find("#race-rolls");
            run(browser, "SELECT CURRENT_USER").awaitText("table.resultSet", "READER");
        }
    }

    private static Browser run(Browser browser, String sql) {
        in(browser, "h2query").type("form[name=h2query] textarea", sql);
        browser.click("input.button");
        return in(browser, "h2result");
    }

    private static Browser in(Browser browser, String frame) {
        browser.driver().switchTo().defaultContent();
        browser.until(ExpectedConditions.frameToBeAvailableAndSwitchToIt(frame));
        return browser;
    }
}

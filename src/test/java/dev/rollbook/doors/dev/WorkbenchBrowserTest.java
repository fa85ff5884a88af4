package dev.rollbook.doors.dev;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.testing.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.ExpectedConditions;

@Tag("browser")
class WorkbenchBrowserTest {

    @TempDir
    Path folder;

    @Test
    void eachSeatIsShownItsOwnAndASaveKeepsTheMovesOrShowsTheError() throws IOException {
        String source = Files.readString(Path.of("src/example/java/Pennies.java"));
        Path file = Files.writeString(folder.resolve("Pennies.java"), source);
        try (Browser browser = new Browser();
                Workbench bench = new Workbench(new GameSource(file), 0, Language.EN, notice -> {})) {
            browser.open(bench.url());
            browser.awaitText("#check", "No fault found");
            inFrame(browser, 0, () -> browser.click("#controls button"));
            inFrame(browser, 0, () -> browser.awaitText("#stage", "heads"));
            inFrame(browser, 2, () -> browser.awaitText("#log", "hidden"));
            inFrame(browser, 1, () -> assertThat(browser.text("#stage")).doesNotContain("heads"));

            Files.writeString(file, source.replace("new Start();", "new Strat();"));
            browser.awaitText("#problem", "cannot find symbol");
            assertThat(browser.text("#problem").lines()).anyMatch(line -> line.startsWith("Pennies.java:"));

            Files.writeString(file, source.replace("state.isOver() ? state :", "true ? state :"));
            browser.awaitText("#check", "from the view");
            inFrame(browser, 1, () -> browser.awaitText("#stage", "heads"));

            WebElement frame = browser.find("iframe");
            browser.click("#undo");
            browser.until(ExpectedConditions.stalenessOf(frame));
            inFrame(browser, 0, () -> browser.find("#controls button"));
            browser.click("#bot");
            inFrame(browser, 0, () -> browser.awaitText("#log", "Shown: seat 1"));
        }
    }

    private static void inFrame(Browser browser, int index, Runnable look) {
        browser.until(ExpectedConditions.frameToBeAvailableAndSwitchToIt(index));
        look.run();
        browser.driver().switchTo().defaultContent();
    }
}

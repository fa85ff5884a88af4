package dev.rollbook.doors.dev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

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
import org.springframework.util.FileSystemUtils;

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

            reloadsAfter(browser, () -> browser.click("#undo"));
            inFrame(browser, 0, () -> browser.find("#controls button"));
            browser.click("#bot");
            inFrame(browser, 0, () -> browser.awaitText("#log", "Shown: seat 1"));
        }
    }

    @Test
    void aFoldersTextsAndScriptsAreReloadedTooAndAPuzzleCanBeStartedOver() throws IOException {
        FileSystemUtils.copyRecursively(Path.of("src/example/java/daily-word"), folder);
        try (Browser browser = new Browser();
                Workbench bench = new Workbench(new GameSource(folder), 0, Language.EN, notice -> {})) {
            browser.open(bench.url());
            inFrame(browser, 0, () -> browser.awaitText(".word p", "Green"));

            reloadsAfter(browser, () -> change("text_en.properties", "Green", "Blue"));
            inFrame(browser, 0, () -> browser.awaitText(".word p", "Blue"));
            reloadsAfter(browser, () -> change("assets/view.js", "qwerty", "qwertz"));
            inFrame(browser, 0, () -> browser.find(".letters div:first-child [value=z]"));
            reloadsAfter(browser, () -> browser.click("#new"));
        }
    }

    private void change(String name, String from, String to) {
        Path file = folder.resolve(name);
        assertThatNoException()
                .isThrownBy(() -> Files.writeString(file, Files.readString(file).replace(from, to)));
    }

    private static void reloadsAfter(Browser browser, Runnable action) {
        WebElement frame = browser.find("iframe");
        action.run();
        browser.until(ExpectedConditions.stalenessOf(frame));
    }

    private static void inFrame(Browser browser, int index, Runnable look) {
        browser.until(ExpectedConditions.frameToBeAvailableAndSwitchToIt(index));
        look.run();
        browser.driver().switchTo().defaultContent();
    }
}

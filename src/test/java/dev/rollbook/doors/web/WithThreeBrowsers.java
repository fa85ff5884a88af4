package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;

/** An organiser's laptop on a projector, and two members' phones, with a clock and a relay of the test's own. */
@Tag("browser")
abstract class WithThreeBrowsers {
    static final TestClock CLOCK = new TestClock();
    static List<Browser> everyone;
    static Browser olga;
    static Browser ben;
    static Browser mina;

    final BeaconRelay relay = new BeaconRelay(CLOCK);

    /** Every node, before and after a restart, has the test's time. */
    static class OneClock {
        @Bean
        @Primary
        Clock testClock() {
            return CLOCK;
        }
    }

    @TempDir
    Path home;

    @BeforeAll
    static void openBrowsers() {
        everyone = Stream.generate(() -> new Browser("--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"))
                .limit(3)
                .toList();
        olga = everyone.get(0);
        ben = everyone.get(1);
        mina = everyone.get(2);
        olga.useScreen(1280, 720);
        ben.usePhone();
        mina.usePhone();
    }

    @AfterAll
    static void closeBrowsers() {
        everyone.forEach(Browser::close);
    }

    @AfterEach
    void leave() {
        relay.close();
        for (Browser browser : everyone) {
            browser.open("about:blank");
            browser.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        }
        everyone.forEach(browser -> assertThat(browser.scriptErrors()).isEmpty());
    }

    Servers started(Settings settings, int nodes) {
        Servers servers = new Servers(
                () -> {
                    TestStore store = new TestStore(settings, settings.backend(), OneClock.class);
                    relay.serving(store);
                    return store;
                },
                nodes);
        servers.start(Map.of("ROLLBOOK_ALLOWED_HOSTS", "club.test"));
        return servers;
    }

    static String url(Servers servers, int node) {
        return "http://club.test:" + servers.port(node);
    }

    static void drop(byte[] file) {
        olga.find("#drop");
        olga.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[0]), (c) => c.charCodeAt(0))], 'sign-ups.csv'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
                """, Base64.getEncoder().encodeToString(file));
    }

    static void open(String title, List<String> prizes, int alternates) {
        olga.type("#title", title);
        olga.type("#prizes", String.join("\n", prizes));
        olga.type("#alternates", "" + alternates);
        olga.click("#open");
        olga.find("#sealing");
    }

    /** Returns the announcement. */
    static String seal() {
        olga.click("#seal");
        olga.acceptAlert();
        olga.click("#copy-announcement");
        olga.awaitText("#announcement-said", "Copied");
        return olga.text("#announcement");
    }

    static void inKorean(Browser browser, String link) {
        browser.open(link);
        browser.click("#language");
        browser.awaitText("#counts", "응모자");
    }

    static List<String> names(Browser browser) {
        browser.find("#board");
        return browser.all(".winner bdi").stream().map(WebElement::getText).toList();
    }

    /** With a copy of the checker from another server. Returns its report, once that has this verdict. */
    String check(Browser browser, Path file, String pasted, String verdict) throws IOException {
        browser.open(Files.writeString(
                        home.resolve("checker.html"),
                        Site.shared().stranger.get("/check/download").body())
                .toUri());
        browser.find("#drop");
        browser.all("#files").get(0).sendKeys(file.toString());
        browser.find("#report");
        browser.paste("#pasted", pasted);
        browser.until(page -> !browser.text("#report").contains("You gave no code"));
        browser.find("#report[data-verdict=" + verdict + "]");
        return browser.text("#report");
    }

    static void look(Browser browser, String name) throws IOException {
        Accessibility.check(browser);
        photograph(browser, name);
    }

    /** Only with {@code -Drollbook.test.screenshots=FOLDER}. */
    static void photograph(Browser browser, String name) throws IOException {
        String folder = System.getProperty("rollbook.test.screenshots");
        if (folder != null) {
            Waits.pause(700);
            browser.screenshotOfThePage(Files.createDirectories(Path.of(folder)).resolve(name + ".png"));
        }
    }
}

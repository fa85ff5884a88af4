package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Browser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.WebElement;

/** Each test begins as a new visitor, and fails on any script error or breach of the content security policy. */
@Tag("browser")
abstract class InBrowser {
    static Browser browser;

    final Site site = Site.shared();

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void leave() {
        browser.open("about:blank");
        browser.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        browser.useDesktop();
        assertThat(browser.scriptErrors()).isEmpty();
    }

    void visit(String path) {
        browser.open(site.server.url() + path);
    }

    Site.Member signInAsNewPlayer() {
        Site.Member member = site.member("<b>");
        visit("/health");
        browser.driver().manage().addCookie(new Cookie("rollbook_player", member.token()));
        return member;
    }

    static List<String> texts(String css) {
        return browser.all(css).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }

    /** The keys of the checker's findings that have this state. */
    static List<String> findings(String state) {
        return browser.all("[data-state=" + state + "]").stream()
                .map(line -> line.getDomAttribute("data-finding"))
                .toList();
    }

    static WebElement focused() {
        return browser.driver().switchTo().activeElement();
    }

    static String linkAt(String css) {
        return browser.find(css).getDomAttribute("href");
    }
}

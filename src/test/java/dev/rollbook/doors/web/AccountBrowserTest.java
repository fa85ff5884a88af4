package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Relay;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Keys;

class AccountBrowserTest extends InBrowser {
    @Test
    void aGuestRegistersThroughADroppedAnswerAndKeepsTheirGame() throws IOException {
        try (Relay relay = new Relay(site.server.port())) {
            browser.open(relay.url() + "/account");
            long game = playAsGuest();
            browser.driver().navigate().refresh();
            browser.usePhone();
            Accessibility.check(browser);

            relay.spoil("POST /api/v1/players", Relay.Fault.DROP);
            browser.compose("#name", "ㅁ미", "ㄹ라");
            browser.click("#register button");
            browser.until(page -> relay.spoiled() > 0);
            relay.mend();

            String token = browser.text("#secret");
            browser.awaitText("#who", "미라");
            browser.awaitInView("#copy");
            assertThat(site.stranger.as(token).get("/api/v1/games/" + game).at("/player"))
                    .isEqualTo("미라");
            browser.console();
        }
    }

    @Test
    void aGuestsGamesWaitWhileSomeoneElseIsSignedIn() {
        visit("/account");
        long game = playAsGuest();
        browser.type("#token", site.member().token() + Keys.ENTER);
        browser.awaitText("#aside", "Your games as guest-");

        browser.click("#sign-out");
        browser.acceptAlert();
        browser.awaitText("#who", "guest-");
        visit("/");
        browser.awaitText("#games", "#" + game);
    }

    @Test
    void aPlayerCopiesANewTokenIsWarnedOnSigningOutAndComesBackWithIt() {
        String name = signInAsNewPlayer().player().name();
        visit("/account");
        browser.click("#new-token");
        assertThat(browser.text("#secret-holder")).contains(name);
        browser.click("#copy");
        browser.awaitText("#copied", "Copied");
        Accessibility.check(browser);

        browser.click("#sign-out");
        assertThat(browser.acceptAlert()).contains("you need a token");
        browser.awaitText("#who", "Sign in");
        browser.find("#token").sendKeys(Keys.chord(Keys.CONTROL, "v"), Keys.ENTER);
        browser.awaitText("#who", name);
    }

    @Test
    void aPlayerRenamesAndErasesThemselvesThoughAnotherServerTookTheCsrfCookie() {
        Site.Member member = signInAsNewPlayer();
        visit("/account");
        browser.driver()
                .manage()
                .addCookie(new Cookie.Builder("XSRF-TOKEN", "another-servers")
                        .isHttpOnly(true)
                        .build());

        browser.type("#new-name", member.player().name() + "x" + Keys.ENTER);
        browser.awaitText("#who", member.player().name() + "x");
        browser.click("#erase");
        browser.acceptAlert();

        browser.awaitText("#outcome", "erased");
        assertThat(member.http().get("/api/v1/me").status()).isEqualTo(401);
        assertThat(browser.driver().manage().getCookieNamed("rollbook_player")).isNull();
    }

    private static long playAsGuest() {
        return (Long) browser.driver().executeAsyncScript("""
                import('/assets/js/lib/api.js')
                  .then((api) => api.enter().then(() => api.post('/api/v1/calculations', { input: '1,2' })))
                  .then(({ game }) => arguments[0](game))""");
    }
}

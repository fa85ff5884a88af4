package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Tabletop;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class MatchPageBrowserTest extends InBrowser {
    private final Tabletop tabletop = new Tabletop(site.store);

    @Test
    void aNewcomerOnAPhoneDuelsTheBotAtOnceAndSharesTheDuel() {
        browser.usePhone();
        visit("/play/duel");
        Accessibility.check(browser);
        browser.click("#against-bot");
        browser.awaitInView("#ready");
        Accessibility.check(browser);
        browser.click("#ready");
        browser.click("#items label");
        browser.find("#controls:not([aria-busy]) #strike").sendKeys(Keys.ENTER);
        browser.awaitText("#cards .up", "Strike +4");
        assertThat(browser.all("#cards .up")).hasSize(2);
        assertThat(browser.all("#items input:disabled[value=bright-powder]")).hasSize(1);
        assertThat(focused().getDomAttribute("id")).isEqualTo("strike");
        for (String part : new String[] {"#clock", "#arena", "#stances", "#items"}) {
            browser.awaitInView(part);
        }
        Accessibility.check(browser);

        browser.click("#share");
        String link = browser.text("#share-url");
        browser.click("#resign");
        browser.acceptAlert();
        browser.awaitText("#call", "resignation");
        browser.awaitInView("#winners");

        browser.driver().manage().deleteAllCookies();
        browser.open(link);
        browser.awaitText("#checked", "Every roll");
        assertThat(browser.all("#controls *, #sharing:not([hidden]), #join:not([hidden])"))
                .isEmpty();
        browser.click("#replay");
        browser.awaitText("#verdict", "Verified");
        browser.find("#slider").sendKeys(Keys.HOME);
        assertThat(texts(".hp")).containsOnly("30 / 30");
        Accessibility.check(browser);
    }

    @Test
    void aHostRunsTheTableFromTheLobbyToCancelling() {
        signInAsNewPlayer();
        visit("/play/derby");
        browser.click("[data-option=listed]");
        browser.click("#plays");
        browser.type("[data-option=title]", "<b>Listed" + Keys.ENTER);
        browser.awaitText("#call", "2 more players");
        long game = Long.parseLong(browser.find("main").getDomAttribute("data-game"));
        String invitation = browser.text("#invite-url")
                .substring(site.server.url().toString().length());
        assertThat(site.stranger.get("/lobby").body()).contains(invitation, "&lt;b&gt;Listed");

        tabletop.join(site.member().player(), game, null);
        Site.Member second = site.member("<b>");
        tabletop.join(second.player(), game, null);
        browser.awaitText("#call", "Start when");
        Accessibility.check(browser);
        browser.click("#seats button");
        browser.acceptAlert();
        browser.awaitText("#seat-count", "1 / 100");
        assertThat(texts("#seats bdi")).containsExactly(second.player().name());

        browser.click("#uninvite");
        browser.acceptAlert();
        browser.click("#invite-again");
        assertThat(browser.text("#invite-url")).doesNotEndWith(invitation);
        assertThat(site.stranger.get(invitation).status()).isEqualTo(404);
        browser.click("#play-too");
        browser.click("#take-seat");
        browser.click("#leave");
        browser.find("#take-seat");

        visit("/lobby");
        Accessibility.check(browser);
        visit("/");
        browser.click(".tables a");
        browser.click("#cancel");
        browser.acceptAlert();
        browser.awaitText("#call", "cancelled");
        browser.click("#replay");
        browser.awaitText("#verdict", "Verified");
    }

    /** What the browser kept is edited, which looks to the page as if the server had told it something else before. */
    @Test
    void theSecretIsKeptBackFromAServerThatGoesBackOnItsWord() {
        signInAsNewPlayer();
        Map.of("pledge", "another pledge", "closingReceipt", "changed or rolled back")
                .forEach((field, warning) -> {
                    Site.Member host = site.member();
                    Http.Answer opened =
                            host.http().post("/api/v1/games", "{'type':'derby','options':{'revealSeconds':600}}");
                    visit("/join/" + opened.json().get("invite").asString());
                    browser.click("#take-seat");
                    browser.find("#stay");
                    visit("/lobby");
                    browser.driver().executeScript("""
                    const key = Object.keys(localStorage).find((one) => one.includes(arguments[0]));
                    localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), [arguments[1]]: 'f'.repeat(64)});
                    """, opened.json().get("id").asString(), field);
                    tabletop.join(host.player(), opened.game(), null);
                    host.http().post("/api/v1/games/" + opened.game() + "/close", "{}");

                    visit("/matches/" + opened.game());
                    browser.awaitText("#alarm", warning);
                    browser.find("#live");
                    assertThat(tabletop.events(opened.game(), "SecretRevealed")).isZero();
                });
    }

    @Test
    void aShareLinkShowsOneGameLiveUntilItIsWithdrawn() {
        Site.Member owner = signInAsNewPlayer();
        long game = site.store.steppedRace(owner.player(), "pobi,woni", 3, null).number();
        visit("/games/" + game);
        browser.click("#share");
        String link = browser.text("#share-url");
        browser.click("#copy-share");
        browser.awaitText("#share-said", "Copied");

        browser.driver().manage().deleteAllCookies();
        browser.open(link);
        browser.awaitText("#verdict", "Verified");
        owner.http().post("/api/v1/races/" + game + "/advance", "{}");
        browser.awaitText("#position", "Round 1 of 3");
        assertThat(browser.all("#controls *, #fork-form, #resume, #sharing:not([hidden])"))
                .isEmpty();

        owner.http().send("DELETE", "/api/v1/games/" + game + "/share", null);
        browser.driver().navigate().refresh();
        browser.awaitText("h1", "withdrawn");
    }
}

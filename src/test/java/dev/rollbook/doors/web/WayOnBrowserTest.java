package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Status;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Enrolment;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.Relay;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A page says how things stand, and leads on from there. */
class WayOnBrowserTest extends InBrowser {
    @Test
    void revokingTheOnlyTokenIsWarnedOfAndANewSecretOutlastsARevoking() {
        signInAsNewPlayer();
        visit("/account");
        browser.click("[data-own=true]");
        var warning = browser.until(page -> page.switchTo().alert());
        String said = warning.getText();
        warning.dismiss();
        assertThat(said).contains("only token", "out of reach");

        browser.click("#new-token");
        String secret = browser.text("#secret");
        browser.find("[data-own=false]");
        browser.click("[data-own=true]");
        assertThat(browser.acceptAlert()).doesNotContain("only token");

        browser.find("#outcome");
        assertThat(texts("#secret")).containsExactly(secret);
    }

    @Test
    void aClearedPlaceLeadsOnFromTheTabTheHomePageAndTheReplay() {
        Player player = signInAsNewPlayer().player();
        long cleared = Stream.generate(() -> site.store.attackToTheEnd(
                        player, site.store.adventure(player, "forest", null).number()))
                .filter(game -> game.state().status() == Status.CLEARED)
                .findFirst()
                .orElseThrow()
                .number();

        for (String page : List.of("/", "/games/" + cleared)) {
            visit(page);
            browser.click("main a[href='/adventure?game=" + cleared + "']");
            browser.find("#go-next");
        }
        visit("/adventure");
        browser.click("#go-next");

        browser.awaitText("#parent", String.valueOf(cleared));
        assertThat(texts("#pokeball li")).hasSizeGreaterThan(1);
    }

    @Test
    void aSharedGameShowsItsLinkAfterAReload() {
        long game =
                site.store.race(signInAsNewPlayer().player(), "a,b", 1, null).number();
        visit("/games/" + game);
        browser.click("#share");
        String link = browser.text("#share-url");

        browser.driver().navigate().refresh();

        assertThat(browser.text("#share-url")).isEqualTo(link);
    }

    @Test
    void theReplayOfABattleJustOpenedDoesNotSayThatTheGameEnds() {
        Site.Member member = signInAsNewPlayer();
        long game = site.store.adventure(member.player(), "forest", null).number();
        site.store.attack(member.player(), game);
        long opened = member.http().post("/api/v1/adventures", null).game();
        member.http().post("/api/v1/adventures/" + opened + "/battle", null);

        visit("/games/" + opened);

        assertThat(browser.text("#fork-hint")).doesNotContain("ends here").contains("not over");
    }

    @Test
    void anAttackWhoseAnswerIsLostLeavesNoNoticeOnceItsTurnIsShown() throws IOException {
        Player player = signInAsNewPlayer().player();
        site.store.attack(player, site.store.adventure(player, "volcano", "42").number());
        try (Relay relay = new Relay(site.server.port())) {
            browser.open(relay.url() + "/adventure");
            browser.awaitText("#arena", "Turn 1");
            relay.spoil("POST \\S+/attack", Relay.Fault.DROP);

            browser.click("#attack");

            browser.awaitText("#arena", "Turn 2");
            browser.until(page -> browser.all("[aria-busy]").isEmpty());
            assertThat(texts("#notice")).containsExactly("");
        }
    }

    @Test
    void aRefusalNamesTheFieldByItsLabel() {
        visit("/play/derby");

        browser.type("[data-option=revealSeconds]", "0" + Keys.ENTER);

        assertThat(browser.text("#notice"))
                .contains(browser.text("label:has([data-option=revealSeconds]) span"))
                .doesNotContain("revealSeconds");
        assertThat(focused().getDomAttribute("data-option")).isEqualTo("revealSeconds");
    }

    @Test
    void aFormThatIsSentBeforeItsScriptHasLoadedWaitsForIt() {
        var driver = browser.driver();
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/page.js", "*/site.js")));
        try {
            visit("/calculator");
            browser.type("#calculator-input", "20,22");
            browser.click("#calculator-submit");
            assertThat(browser.find("#calculator-input").getDomProperty("value"))
                    .isEqualTo("20,22");
        } finally {
            driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        }

        driver.executeScript("import('/assets/games/calculator/page.js?late')");

        browser.awaitText("#calculator-result", "42");
    }

    @Test
    void anInvitationHasThePublicAddressANameAndAnExpiry() {
        site.store.get(Enrolment.class).setMode(Actor.inShell(), Enrolment.Mode.INVITATION);
        try (Site named = site.beside(Map.of("ROLLBOOK_PUBLIC_URL", "http://club.example"))) {
            browser.open(
                    named.stranger.server() + "/sign-in?" + named.link(null).getQuery());
            browser.click("[href='/admin/players']");
            browser.click("#invite");
            assertThat(browser.text("#secret")).startsWith("http://club.example/account#invitation=rb_");

            browser.type("#invitee", "Brock");
            browser.type("#expires", "3d" + Keys.ENTER);

            browser.awaitText("#secret-holder", "Brock");
            assertThat(site.operator.get("/api/v1/admin/tokens?limit=1").at("/items/0/expiresAt"))
                    .isNotEmpty();
        } finally {
            site.store.get(Enrolment.class).setMode(Actor.inShell(), Enrolment.Mode.OPEN);
        }
    }

    @Test
    void everyGameAndTheAccountAreInReachWithManyPlugIns(@TempDir Path home) {
        for (String type : List.of("guess-the-number", "guess-it-once-more", "guess-it-yet-again")) {
            PlugIns.install(home, "Guess", type, "\"guess\"", "\"" + type + "\"");
        }
        try (TestStore store = TestStore.in(home);
                Site crowded = new Site(store, Site.NO_LIMITS)) {
            browser.open(crowded.link(store.player("Alexandra")));
            assertThat(overflowing("#who")).isEmpty();

            browser.usePhone();
            for (String link : List.of("#who", ".masthead [href='/standings']", ".masthead [href='/admin']")) {
                assertThat(overflowing(link + ", .masthead .tabs")).isEmpty();
                browser.awaitInView(link);
            }
            browser.click("#games-menu");
            browser.awaitInView(".masthead [href='/play/guess-it-yet-again']");
            Accessibility.check(browser);
        }
    }

    @Test
    void aLongRaceStaysOnItsCardOnAPhone() {
        browser.usePhone();
        visit("/race");
        browser.type("#car-names-input", "pobi,woni");
        browser.type("#racing-count-input", "100" + Keys.ENTER);
        browser.find("#finish");

        browser.driver().executeScript("scrollTo(0, document.body.scrollHeight)");

        browser.find(".rounds li:last-child pre");
        assertThat(overflowing(".rounds li:last-child pre")).isEmpty();
    }

    @Test
    void namesThatRunRightToLeftKeepTheirOrderAndScriptsChooseParticles() {
        visit("/race");

        assertThat(browser.driver().executeAsyncScript("""
                        const { text, useTexts } = await import('/assets/js/lib/text.js');
                        useTexts({ met: '{0}와(과) "{1}"(으)로 {2}이(가)', won: '{0}: {1}' });
                        const line = document.querySelector('h1');
                        line.textContent = text('won', 'אבי (#1), דנה (#2)', 3);
                        const left = (part) => {
                          const [range, at] = [new Range(), line.textContent.indexOf(part)];
                          range.setStart(line.firstChild, at);
                          range.setEnd(line.firstChild, at + 1);
                          return range.getBoundingClientRect().left;
                        };
                        const order = ['א', '1', 'ד', '2', '3'].sort((one, other) => left(one) - left(other));
                        arguments[0]([order.join(''), text('met', '빌런', '동굴', 2)]);""")).isEqualTo(List.of("א1ד23", "빌런과 \"동굴\"로 2가"));
    }

    @Test
    void aBrowserThatHasLostItsPageKeyIsToldWhatToDo() {
        browser.open(site.link(site.member().player()));
        browser.until(page -> !page.getCurrentUrl().contains("#"));
        browser.driver().executeScript("localStorage.clear()");
        visit("/calculator");

        browser.type("#calculator-input", "1" + Keys.ENTER);

        browser.awaitText("#notice", "Sign in again");
    }

    private static List<String> overflowing(String css) {
        return browser.all(css).stream()
                .filter(box -> Integer.parseInt(box.getDomProperty("scrollWidth"))
                        > Integer.parseInt(box.getDomProperty("clientWidth")))
                .map(box -> box.getDomProperty("outerHTML"))
                .toList();
    }
}

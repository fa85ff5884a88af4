package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Relay;
import dev.rollbook.testing.Relay.Fault;
import dev.rollbook.testing.Tabletop;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BadNetworkBrowserTest extends InBrowser {
    @Test
    void aRaceAndAForkWhoseAnswersAreLostHappenOnce() throws IOException {
        Site.Member member = signInAsNewPlayer();
        try (Relay relay = new Relay(site.server.port())) {
            relay.spoil("GET \\S+/car.js", Fault.FAIL);
            browser.open(relay.url() + "/race");
            relay.mend();
            browser.until(page -> browser.driver()
                    .executeScript("return document.readyState === 'complete' && performance.navigation.type === 1"));
            browser.type("#car-names-input", "pobi,woni");
            relay.spoil("POST /api/v1/races ", Fault.DROP);
            browser.type("#racing-count-input", "2" + Keys.ENTER);
            browser.awaitText("#connection", "No connection");
            browser.awaitText("#notice", "Trying again is safe");
            relay.mend();
            browser.click("#racing-count-submit");
            browser.click("#replay");
            assertThat(gamesOf(member)).isEqualTo(1);

            browser.click("#previous");
            relay.spoil("POST \\S+/fork", Fault.DROP);
            browser.click("#fork");
            browser.until(page -> relay.spoiled() > 0);
            relay.mend();
            browser.awaitText(".lead", "unranked: fork");
            assertThat(gamesOf(member)).isEqualTo(2);
        }
    }

    @Test
    void aWatcherSeesTheConnectionAsItIsAndCatchesUp() throws IOException {
        Player player = signInAsNewPlayer().player();
        long game = site.store.adventure(player, "forest", null).number();
        Site first = site.beside(Site.NO_LIMITS);
        try (Relay relay = new Relay(first.server.port())) {
            try (first) {
                relay.spoil("GET \\S+/verify", Fault.FAIL);
                browser.open(relay.url() + "/games/" + game);
                browser.awaitText("#verdict", "Not verified now");
                relay.mend();
                awaitAllWell("Turn 0 of 0");

                relay.spoil("GET \\S+/timeline", Fault.HANG);
                site.store.attack(player, game);
                browser.awaitText("#connection", "slow to answer");
                assertThat(browser.all("#live").get(0).isDisplayed()).isFalse();
                relay.mend();
                awaitAllWell("Turn 1 of 1");
            }
            browser.awaitText("#connection", "No connection");
            browser.awaitText("#verdict", "Not verified now");
            assertThat(browser.all("#live").get(0).isDisplayed()).isFalse();
            site.store.attack(player, game);
            relay.leadTo(site.server.port());
            awaitAllWell("Turn 2 of 2");
        }
    }

    @Test
    void theWarningOfAMoveThatWasNotMadeOutlastsWhatOthersDo() throws IOException {
        Player player = signInAsNewPlayer().player();
        Player opponent = site.member().player();
        Tabletop table = new Tabletop(site.store);
        table.duel(player, opponent);
        long duel = table.duel(player, opponent);
        Site first = site.beside(Site.NO_LIMITS);
        try (Relay relay = new Relay(first.server.port())) {
            try (first) {
                browser.open(relay.url() + "/matches/" + duel);
                browser.find("#controls:not([aria-busy]) #strike");
                browser.until(page -> page.getTitle().startsWith("(1) Your move"));
                assertThat(browser.driver().getTitle()).containsOnlyOnce("(1)");
            }
            browser.click("#strike");
            browser.awaitText("#notice", "Trying again is safe");

            table.move(opponent, duel, "guard", Map.of());
            relay.leadTo(site.server.port());

            browser.find("#live");
            browser.until(page -> texts("#connection").equals(List.of("")));
            assertThat(texts("#notice").get(0)).contains("Trying again is safe");
            table.move(player, duel, "strike", Map.of());
            browser.until(page -> texts("#notice").equals(List.of("")));
        }
    }

    @Test
    void aPagePlaysAndWatchesByTheSocketAndElseByHttpAndTheStream() throws IOException {
        Player player = signInAsNewPlayer().player();
        long game = site.store.steppedRace(player, "pobi,woni", 9, null).number();
        try (Relay relay = new Relay(site.server.port())) {
            relay.spoil("(GET|POST) \\S+/(stream|moves)[? ]", Fault.FAIL);
            browser.open(relay.url() + "/games/" + game);
            playHereAndElsewhere(player, game, 2);
            assertThat(relay.spoiled()).isZero();

            relay.mend();
            relay.spoil("GET \\S+/socket ", Fault.FAIL);
            browser.driver().navigate().refresh();
            playHereAndElsewhere(player, game, 4);
            assertThat(relay.spoiled()).isPositive();
        }
    }

    @Test
    void aPageHearsOfTheReadersTurnInAnyMatch() {
        Player player = signInAsNewPlayer().player();
        visit("/lobby");
        long duel = new Tabletop(site.store).duel(player, site.member().player());

        Object told = browser.driver()
                .executeAsyncScript("import('/assets/js/lib/socket.js').then(({onTurn}) => onTurn(arguments[0]))");

        assertThat(told).isEqualTo(duel);
    }

    private void playHereAndElsewhere(Player player, long game, int toRound) {
        browser.find("#live");
        browser.click("#advance");
        awaitAllWell("Round " + (toRound - 1) + " of 9");
        site.store.advance(player, game, 1);
        awaitAllWell("Round " + toRound + " of 9");
    }

    @Test
    void verifiedDoesNotOutliveAnEdit() {
        var race = site.store.race(signInAsNewPlayer().player(), "pobi,woni", 2, "42");
        visit("/games/" + race.number());
        browser.awaitText("#verdict", "Verified");
        try (Site.Forgery forgery = site.forgeFirstRoll(race)) {
            browser.driver().executeScript("document.dispatchEvent(new Event('visibilitychange'))");
            browser.awaitText("#verdict", forgery.finding());
        }
    }

    private static void awaitAllWell(String position) {
        browser.awaitText("#position", position);
        browser.awaitText("#verdict", "Verified");
        browser.find("#live");
        assertThat(texts("#connection, #notice")).containsOnly("");
    }

    private static int gamesOf(Site.Member member) {
        return member.http().get("/api/v1/games").json().get("items").size();
    }
}

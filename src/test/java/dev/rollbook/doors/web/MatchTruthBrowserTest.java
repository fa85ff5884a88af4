package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

/** A match's pages say how things stand, whatever was done to the match behind them. */
class MatchTruthBrowserTest extends InBrowser {

    private final Tabletop tabletop = new Tabletop(site.store);
    private final Site.Member host = site.member();

    @Test
    void aRemovedMemberIsToldSo() {
        signInAsNewPlayer();
        long game = openAndVisit("derby");
        browser.click("#take-seat");
        browser.find("#stay");

        host.http().post("/api/v1/games/" + game + "/leave", "{'seat':1}").game();

        browser.awaitText("#standing", "You have been removed");
        assertThat(browser.all("#stay, #join")).noneMatch(WebElement::isDisplayed);
        browser.driver().navigate().refresh();
        browser.awaitText("main", "not");
    }

    @Test
    void aLateVisitorIsToldThatJoiningHasClosed() {
        long game = openAndVisit("duel");
        browser.awaitText("#join", "makes you a player");

        tabletop.join(host.player(), game, null);
        tabletop.join(site.member().player(), game, null);

        browser.awaitText("#standing", "Joining has closed");
    }

    @Test
    void aDerbyWithoutSecretsGetsNoGreenBadge() {
        long game = openAndVisit("derby");
        tabletop.join(host.player(), game, null);
        tabletop.join(site.member().player(), game, null);
        host.http().post("/api/v1/games/" + game + "/close", "{}").game();

        browser.awaitText("#checked h2", "The operator could have chosen this result.");
        browser.click("#replay");
        browser.awaitText("#verdict strong", "The operator could have chosen this result.");
        assertThat(browser.find("#verdict").getDomAttribute("data-state")).isEqualTo("steerable");
    }

    @Test
    void receiptsCanBeCopiedAsTextOnAPhone() {
        browser.usePhone();
        signInAsNewPlayer();
        long game = openAndVisit("duel");
        tabletop.join(host.player(), game, null);
        browser.click("#take-seat");

        browser.click("#kept summary");
        browser.click("#copy-receipts");

        browser.awaitText("#receipts-said", "Copied");
        assertThat(browser.text("#receipts-text")).contains("pledge ", "closing ");
        Accessibility.check(browser);
    }

    @Test
    void anOpenPageLearnsThatARestoreTookItsGameBack(@TempDir Path folder) {
        try (TestStore store = TestStore.in(folder);
                Site own = new Site(store, Site.NO_LIMITS)) {
            Tabletop table = new Tabletop(store);
            Player ash = store.player("ash");
            long game = table.duel(ash, store.player("misty"));
            String link = store.get(GameLinks.class).issue(game, GameLink.Kind.SHARE);
            store.get(Backups.class).backUp(folder.resolve("backup"), false, Meter.SILENT);
            table.move(ash, game, "guard", Map.of());
            browser.open(own.server.url() + "/watch/" + link);
            browser.find("#live");
            assertThat(browser.text("#call")).isEqualTo("Waiting for misty");

            store.get(Backups.class).restore(folder.resolve("backup"), Meter.SILENT);

            browser.awaitText("#notice", "earlier point");
            browser.awaitText("#call", "Waiting for ash, misty");
            browser.open("about:blank");
        }
    }

    private long openAndVisit(String type) {
        Http.Answer opened = host.http().post("/api/v1/games", "{'type':'%s'}".formatted(type));
        visit("/join/" + opened.at("/invite"));
        return opened.game();
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Browser;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpponentsBrowserTest extends WithThreeBrowsers {

    @Test
    void twoStrangersMeetByQuickMatchAndTheHomePageCallsOneToTheRematch() throws Exception {
        try (Servers servers = started(TestStore.h2(home), 1)) {
            String site = "http://localhost:" + servers.port(0);
            TestStore store = servers.site().store;
            olga.open(site + "/play/duel");
            olga.click("#quick");
            Waits.until(
                    "she waits", () -> store.query("SELECT id FROM games").size() == 1 && store.count("commands") == 2);
            olga.until(page -> olga.driver().executeScript("return window.onpagehide !== null"));
            olga.open(site + "/standings");
            Waits.until("she has left", () -> store.count("commands") == 3);

            for (Browser member : List.of(ben, mina)) {
                member.open(site + "/play/duel");
                member.click("#quick");
                photograph(member, "quick-phone");
            }
            ben.click("#resign");
            ben.acceptAlert();
            mina.find("#checked[data-verdict=verified]");
            mina.awaitText("#counts", "unranked: a guest plays");
            ben.open(mina.driver().getCurrentUrl().replace("/matches/", "/games/"));
            ben.awaitText("#counts", "unranked: a guest plays");
            ben.open(site + "/");
            ben.driver().executeScript("""
                    document.hasFocus = () => false;
                    window.Notification = class { static permission = 'granted'; constructor(words) { window.told = words; } };""");
            mina.click("#rematch");

            ben.until(page -> page.getTitle().equals("(1) Rollbook"));
            assertThat(ben.driver().executeScript("return window.told")).isEqualTo("A match waits for you");
            ben.find("main > #waiting:first-child a");
            look(ben, "waiting-phone");
            ben.click("#waiting a");
            ben.click("#take-seat");
            mina.click("#resign");
            mina.acceptAlert();
            mina.awaitInView("#rematch");
            assertThat(mina.all("#offer b")).isEmpty();
            ben.click("#rematch");
            mina.awaitText("#offer", "wants a rematch");
            look(mina, "rematch-phone");
        }
    }
}

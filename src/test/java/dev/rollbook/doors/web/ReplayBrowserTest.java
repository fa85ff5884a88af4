package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.record.journal.Player;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReplayBrowserTest extends InBrowser {

    @Test
    void aRaceIsSteppedPlayedAndForked() {
        var race = site.store.race(signInAsNewPlayer().player(), "pobi,woni,jun", 2, "42");
        visit("/games/" + race.number());

        browser.awaitText("#verdict", "Verified");
        assertThat(browser.text("#verdict .seeds")).contains("chose");
        assertThat(browser.text("#racing-winners")).isEqualTo("jun");
        assertThat(browser.text("#receipt")).isEqualTo(race.stored().receipt());
        assertThat(browser.text("#seed")).isEqualTo("42");
        assertThat(linkAt("#export")).isEqualTo("/api/v1/games/" + race.number() + "/export");
        assertThat(browser.find("#fork").isEnabled()).isFalse();
        assertThat(texts(".legend li")).containsExactly("pobi", "woni", "jun");

        browser.find("#slider").sendKeys(Keys.HOME);
        assertThat(texts(".lane-position")).containsExactly("0", "0", "0");
        browser.click("#play");
        browser.awaitText("#position", "Round 2 of 2");
        assertThat(texts(".lane-position")).containsExactly("1", "1", "2");
        browser.click("#previous");
        assertThat(texts(".lane .die"))
                .isEqualTo(((RoundPlayed) race.events().get(4))
                        .rolls().stream().map(String::valueOf).toList());

        browser.click("#fork");
        browser.awaitText(".lead", "unranked: fork");
        browser.awaitText("#position", "Round 1 of 2");
        assertThat(linkAt("#parent a")).isEqualTo("/games/" + race.number());
        browser.click("#advance");
        browser.awaitText("#status", "finished");
    }

    @Test
    void anUnfinishedGameFollowsPlayElsewhereAndHidesItsSeedUntilItEnds() {
        Player player = signInAsNewPlayer().player();
        var adventure = site.store.adventure(player, "forest", null);
        visit("/games/" + adventure.number());
        browser.awaitText("#position", "Turn 0 of 0");

        site.store.attack(player, adventure.number());

        browser.awaitText("#position", "Turn 1 of 1");
        assertThat(browser.text("#own .die")).matches("[1-5]");
        assertThat(browser.driver().getPageSource())
                .doesNotContain(adventure.stored().seed());
        assertThat(browser.all("#export[hidden]")).hasSize(1);

        var ended = site.store.attackToTheEnd(player, adventure.number());

        browser.awaitText("#seed", adventure.stored().seed());
        browser.awaitText("#verdict", "and " + ended.version() + " events agree");
        assertThat(browser.find("#slider").getDomAttribute("max"))
                .isEqualTo(String.valueOf(ended.state().step()));
        browser.find("#slider").sendKeys(Keys.HOME);
        assertThat(texts(".hp")).containsExactly("30 / 30", "30 / 30");
        assertThat(texts("#log p")).hasSize(2);
    }

    @Test
    void aForgedOrBrokenGameGetsItsVerdict() {
        var race = site.store.race(signInAsNewPlayer().player(), "pobi,woni", 2, "42");
        try (Site.Forgery forgery = site.forgeFirstRoll(race)) {
            visit("/games/" + race.number());
            browser.awaitText("#verdict", forgery.finding());

            site.store.sql("UPDATE events SET payload = '{' WHERE game_id = ? AND version = 4", race.number());
            browser.driver().navigate().refresh();
            browser.awaitText("#unreadable", "damaged");
            browser.awaitText("#verdict", "Altered");
        }
    }
}

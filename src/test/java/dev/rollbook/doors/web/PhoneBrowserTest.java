package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** At 360 by 640, what matters is in view, and no page has a serious accessibility finding. */
class PhoneBrowserTest extends InBrowser {
    @BeforeEach
    void takeThePhone() {
        browser.usePhone();
    }

    @Test
    void koreanIsTypedThroughAnInputMethodAndTheWinnersAreInView() {
        visit("/calculator");
        browser.click("#language");
        browser.awaitText("h1", "문자열");
        browser.click("#theme");
        browser.compose("#calculator-input", "ㅇ이일");
        assertThat(texts("#calculator-result")).containsExactly("");
        focused().sendKeys(Keys.ENTER);
        assertThat(browser.text(".refused p")).contains("\"일\"");
        Accessibility.check(browser);

        visit("/race");
        browser.compose("#car-names-input", "ㅍ포", "ㅂ비");
        focused().sendKeys(",a,b,c,d,e,f,g,h,i,j,k,l,m" + Keys.ENTER);
        browser.awaitText("#track", "포비");
        browser.type("#racing-count-input", "3" + Keys.ENTER);
        browser.awaitInView("#racing-winners");
        Accessibility.check(browser);

        visit("/");
        assertThat(texts("#games tbody tr")).hasSize(2);
        Accessibility.check(browser);
        visit("/nowhere");
        Accessibility.check(browser);
    }

    @Test
    void aLongNameLeavesAnOperatorsTabsInOneRowAtAnyWidth() {
        browser.open(site.link(site.member("Wolfeschlegel").player()).toString());
        for (int width : List.of(320, 360, 740, 844, 1024, 1200)) {
            browser.driver()
                    .executeCdpCommand(
                            "Emulation.setDeviceMetricsOverride",
                            Map.of("width", width, "height", 640, "deviceScaleFactor", 1, "mobile", false));
            int tab = browser.find(".masthead a[href='/admin']").getSize().getHeight();
            assertThat(browser.find(".masthead .tabs").getSize().getHeight())
                    .as("at %d", width)
                    .isLessThan(tab * 3 / 2);
        }
    }

    @Test
    void theArenaIsInViewAndNoAdventureIsLostFromSight() {
        visit("/adventure");
        Accessibility.check(browser);
        browser.click("#set-out");
        browser.find("#fight");
        Accessibility.check(browser);
        browser.click("#fight");
        browser.awaitInView("#attack");
        browser.awaitInView("#arena");

        browser.click("#quit");
        browser.acceptAlert();
        browser.awaitText("#ending", "You ended the adventure.");
        String ended = linkAt("#replay");
        browser.driver().navigate().refresh();
        browser.awaitText("#ending", "You ended the adventure.");
        visit("/adventure");
        assertThat(linkAt("#earlier a")).isEqualTo(ended);

        browser.click("#set-out");
        browser.find("#fight");
        String left = linkAt("#replay");
        browser.click("#again");
        browser.click("#set-out");
        browser.awaitText("#earlier", "unfinished");
        browser.click("#earlier a[href='" + left + "']");
        browser.awaitText("#verdict", "Verified");
        Accessibility.check(browser);
    }

    @Test
    void theVerdictIsInViewAndTheReplayButtonsStayPut() {
        var race = site.store.race(signInAsNewPlayer().player(), "a,b,c,d,e,f,g,h", 5, "42");
        try (Site.Forgery forgery = site.forgeFirstRoll(race)) {
            visit("/games/" + race.number());
            browser.awaitText("#verdict", forgery.finding());
            browser.awaitInView("#verdict");
            Accessibility.check(browser);
        }
        visit("/games/" + race.number());
        browser.awaitText("#verdict", "Verified");
        new Actions(browser.driver())
                .moveToElement(browser.find("#previous"))
                .click()
                .click()
                .click()
                .perform();
        assertThat(browser.text("#position")).isEqualTo("Round 2 of 5");
    }
}

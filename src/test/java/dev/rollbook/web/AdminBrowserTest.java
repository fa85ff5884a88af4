package dev.rollbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.journal.Player;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.ExpectedConditions;

class AdminBrowserTest extends InBrowser {
    private final Player player = site.member("<b>&").player();

    @BeforeEach
    void followTheLink() {
        browser.open(site.link(null));
    }

    @Test
    void theOperatorGoesFromTotalsToAPlayerAndDownToEvents() {
        long race = site.store.race(player, "<b>,b", 30, null).number();
        site.store.attackToTheEnd(
                player, site.store.adventure(player, "forest", "42").number());
        visit("/admin");
        assertThat(browser.text("#total-events").replace(",", ""))
                .isEqualTo(String.valueOf(site.store.count("events")));
        assertThat(texts("#rolls-race .count"))
                .isEqualTo(site.operator
                        .get("/api/v1/admin/rolls")
                        .json()
                        .at("/dice/0/counts")
                        .valueStream()
                        .map(String::valueOf)
                        .toList());

        browser.click("[href='/admin/players']");
        browser.type("[name=name]", player.name() + Keys.ENTER);
        browser.until(page -> texts("#players a").equals(List.of(player.name())));
        browser.click("#players a");
        browser.awaitText("#pokeball", "Villain Pikachu");
        assertThat(texts("#items tbody tr")).hasSize(2);
        assertThat(browser.text("#races")).contains("<b>");

        browser.click("button[name=player]");
        browser.awaitText("#games", "Secret Forest");
        browser.click("option[value=race]");
        browser.click("#filter");
        browser.until(page -> texts("#games td:first-child").equals(List.of("#" + race)));
        browser.click("#games td:last-child a");
        browser.awaitText("#events", "\"name\":\"<b>\"");

        visit("/admin/games/" + race + "?limit=20");
        browser.click("[rel=next]");
        browser.awaitText("#events", "RaceFinished");
        assertThat(texts("#events td:first-child")).hasSize(14).startsWith("21");
    }

    @Test
    void maintenanceReportsItsOutcomeAndIsRecorded(@TempDir Path downloads) {
        site.store.race(player, "a,b", 3, null);
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.click("[href='/admin/maintenance']");

        browser.click("#verify button");
        assertThat(browser.text("#verify .verdict")).contains("Verified", site.store.count("events") + " events");
        browser.click("#rebuild button");
        browser.awaitText("#rebuild .verdict", "Rebuilt");
        browser.click("#backup button");
        Path backup = downloads.resolve(browser.text("#backup [role=status]").replace("Downloaded ", ""));
        browser.until(page -> Files.exists(backup) && backup.toFile().length() > 0);
        assertThat(backup).content(StandardCharsets.UTF_8).contains(player.id().toString());

        browser.click("#h2-console button");
        browser.open(linkAt("#h2-console a"));
        browser.until(ExpectedConditions.frameToBeAvailableAndSwitchToIt("h2menu"));
        browser.awaitText("body", "EVENTS");
        // The console's pages are H2's own.
        browser.console();

        visit("/admin/actions");
        assertThat(texts("#actions code")).startsWith("h2-console", "backup", "rebuild", "verify");
    }

    @Test
    void aTokenIsIssuedAndRevoked() {
        browser.click("[href='/admin/tokens']");
        browser.type("#holder", player.name() + Keys.ENTER);
        var holder = site.stranger.as(browser.text("#secret"));
        assertThat(holder.get("/api/v1/me").at("/name")).isEqualTo(player.name());

        browser.until(page -> browser.all("[aria-busy]").isEmpty());
        browser.click("#tokens button");
        assertThat(browser.acceptAlert()).contains(player.name());

        browser.awaitText("#tokens tbody tr", "revoked");
        assertThat(holder.get("/api/v1/me").status()).isEqualTo(401);
    }

    @Test
    void everyPageFitsAPhoneInKorean() {
        Player longest = site.store.player("W".repeat(30));
        long race = site.store.race(longest, "가나다라마,WWWWW", 60, null).number();
        long adventure = site.store
                .attack(longest, site.store.adventure(longest, "volcano", null).number())
                .number();
        browser.open(site.link(longest).toString().replace("lang=en", "lang=ko"));
        browser.driver()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        String paths = """
                / /race /calculator /adventure /account /nowhere /games/%d /games/%d /admin /admin/players
                /admin/players/%s /admin/games /admin/games/%1$d /admin/standings /admin/standings?type=pokemon
                /admin/tokens /admin/maintenance /admin/actions""";
        try {
            for (String path : paths.formatted(race, adventure, longest.id()).split("\\s", -1)) {
                visit(path);
                browser.until(page ->
                        browser.all("#viewer[hidden], #adventure[hidden]").isEmpty());
                assertThat(browser.text("footer")).as(path).contains("비공식");
                assertThat(browser.all(".problem")).as(path).hasSize(path.equals("/nowhere") ? 1 : 0);
                assertThat(
                                browser.driver()
                                        .executeScript(
                                                "return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                        .as(path)
                        .isEqualTo(0L);
            }
        } finally {
            browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}

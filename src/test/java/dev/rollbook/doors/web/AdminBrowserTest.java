package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Enrolment;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Accessibility;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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

        browser.type("[name=q]", player.name().toUpperCase(Locale.ROOT) + Keys.ENTER);
        browser.awaitText("#players a", player.name());
        browser.awaitText("#tokens", player.name());
        Accessibility.check(browser);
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
        assertThat(browser.text("#secret-holder")).endsWith("for the player " + player.name());
        Accessibility.check(browser);

        browser.until(page -> browser.all("[aria-busy]").isEmpty());
        browser.type("#holder", "nobody at all" + Keys.ENTER);
        browser.awaitText("#notice", "no player named");
        assertThat(texts("#secret")).containsExactly("");
        browser.click("#notice button");

        browser.until(page -> browser.all("[aria-busy]").isEmpty());
        browser.click("#tokens button");
        assertThat(browser.acceptAlert()).contains(player.name());

        browser.awaitText("#tokens tbody tr", "revoked");
        assertThat(holder.get("/api/v1/me").status()).isEqualTo(401);
    }

    @Test
    void revokingYourOwnTokenSaysThatItWorked() {
        browser.click("[href='/admin/tokens']");
        browser.click("#tokens [data-own=true]");
        assertThat(browser.acceptAlert()).contains("signs this browser in");

        browser.awaitText("#outcome", "is revoked, so you are signed out");
        assertThat(texts("#notice")).containsExactly("");
    }

    @Test
    void aFlawedGameIsNamedByABackupAndDoesNotMakeARebuildLookFailed(@TempDir Path downloads) {
        var race = site.store.race(player, "a,b", 3, null);
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.click("[href='/admin/maintenance']");
        try (Site.Forgery forged = site.forgeFirstRoll(race)) {
            browser.click("#backup button");
            assertThat(browser.text("#backup .note")).contains("1 flaw", "#" + race.number());
            browser.click("#rebuild button");
            assertThat(browser.text("#rebuild .verdict[data-state=verified]")).startsWith("Rebuilt");
            assertThat(browser.text("#rebuild .note")).contains(forged.finding());
            Accessibility.check(browser);
        } finally {
            site.operator.post("/api/v1/admin/rebuild", null);
        }
    }

    @Test
    void aPlayerIsCreatedRenamedBannedAndErased() {
        String name = player.name() + "-2";
        browser.click("[href='/admin/players']");
        browser.type("#name", name + Keys.ENTER);
        var holder = site.stranger.as(browser.text("#secret"));
        visit("/admin/players/" + holder.get("/api/v1/me").at("/id"));

        browser.type("#new-name", name + "b" + Keys.ENTER);
        browser.awaitText("h1", name + "b");
        browser.type("#reason", "<i>spam" + Keys.ENTER);
        browser.awaitText("#member", "<i>spam");
        assertThat(holder.get("/api/v1/me").problem()).isEqualTo("403 auth.banned");
        browser.click("#unban");
        browser.find("#ban");
        browser.click("#erase");
        browser.acceptAlert();
        browser.awaitText("h1", "erased-");

        visit("/admin/actions");
        assertThat(texts("#actions code"))
                .startsWith("erase-player", "unban-player", "ban-player", "rename-player", "create-player");
        assertThat(browser.text("#actions")).doesNotContain(name);
    }

    @Test
    void aGameIsFoundByItsReceiptAndVoided() {
        var race = site.store.race(player, "a,b", 3, null);
        browser.type("[name=q]", race.stored().receipt() + Keys.ENTER);
        browser.click("#games td:last-child a");

        browser.type("#reason", "a script" + Keys.ENTER);
        browser.awaitText("#voided", "a script");
        assertThat(site.operator.get("/api/v1/games/" + race.number()).at("/ranked"))
                .isEqualTo("false");
        browser.click("#unvoid");
        browser.find("#void");
    }

    @Test
    void anInvitationsLinkLetsOnePersonRegister() {
        try {
            browser.click("[href='/admin/players']");
            browser.click("option[value=invitation]");
            browser.click("#set-mode");
            browser.click("#invite");
            browser.open(browser.text("#secret"));
            browser.type("#name", player.name() + "-3" + Keys.ENTER);

            browser.awaitText("#who", player.name() + "-3");
        } finally {
            site.store.get(Enrolment.class).setMode(Actor.inShell(), Enrolment.Mode.OPEN);
        }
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
                if (path.matches("/(admin|account).*")) {
                    Accessibility.check(browser);
                }
            }
        } finally {
            browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.Nginx;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.Relay;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

/** Three browsers play a derby and a duel to the end, through a reload, a closed tab, a lost answer and a restart. */
@Tag("browser")
class ClubNightBrowserTest {
    private static List<Browser> everyone;
    private static Browser ann;
    private static Browser ben;
    private static Browser mina;

    @BeforeAll
    static void openBrowsers() {
        everyone = Stream.generate(() -> new Browser(
                        "--host-resolver-rules=MAP *.test 127.0.0.1",
                        "--no-proxy-server",
                        "--ignore-certificate-errors"))
                .limit(3)
                .toList();
        ann = everyone.get(0);
        ben = everyone.get(1);
        mina = everyone.get(2);
    }

    @AfterAll
    static void closeBrowsers() {
        everyone.forEach(Browser::close);
    }

    @Test
    void overPlainHttpUnderTheClubsOwnHostName(@TempDir Path home) throws Exception {
        try (Servers servers = new Servers(TestStore.h2(home), 1)) {
            servers.start(Map.of("ROLLBOOK_ALLOWED_HOSTS", "club.test"));
            String url = "http://club.test:" + servers.port(0);
            ben.open(url);
            assertThat(ben.driver().executeScript("return typeof crypto.subtle"))
                    .isEqualTo("undefined");

            playTheNight(servers, url, () -> ann.awaitText("#connection", "No connection"));
        }
    }

    @Test
    @Tag("postgres")
    void acrossTwoNodesOnPostgresBehindNginxWithTls(@TempDir Path home) throws Exception {
        try (Servers servers = new Servers(Postgres.newDatabase(home.resolve("store")), 2);
                Nginx nginx = new Nginx(home, servers.port(0), servers.port(1))) {
            String url = "https://hall.test:" + nginx.port();
            servers.start(Map.of("ROLLBOOK_PUBLIC_URL", url, "ROLLBOOK_TRUST_PROXY", "true"));

            playTheNight(servers, url, () -> {
                ann.driver().navigate().refresh();
                ann.find("#live");
            });
        }
    }

    private static void playTheNight(Servers servers, String url, Runnable whileANodeIsDown) throws Exception {
        ben.usePhone();
        gatherForTheDerby(servers, url);
        runTheDerby(servers, url, whileANodeIsDown);
        lineUpForTheDuel(url);
        fightTheDuel(servers, whileANodeIsDown);

        mina.open(url + "/standings?type=duel");
        assertThat(mina.text("#standings tbody tr")).contains("Ann", "1516");
        for (Browser browser : everyone) {
            browser.open("about:blank");
            assertThat(browser.scriptErrors()).isEmpty();
        }
    }

    private static void gatherForTheDerby(Servers servers, String url) throws Exception {
        ann.open(url + "/play/derby");
        ann.type("[data-option=title]", "<b>Raffle");
        ann.type("[data-option=rounds]", "2");
        ann.type("[data-option=revealSeconds]", "600" + Keys.ENTER);
        ann.type("#name", "Ann" + Keys.ENTER);
        ann.find("#stay");
        String invitation = ann.scan("#qr");
        assertThat(invitation).startsWith(url + "/join/").isEqualTo(ann.text("#invite-url"));

        ben.open(invitation);
        ben.type("#name", "ann" + Keys.ENTER);
        assertThat(ben.text("#notice")).containsIgnoringCase("ann");
        servers.loseAnswer("POST \\S+/join ", () -> ben.type("#name", "<i>Ben" + Keys.ENTER));
        ben.find("#stay");
        assertThat(ben.driver().getCurrentUrl()).endsWith("/matches/1");
        ben.driver().navigate().refresh();
        ben.awaitText("#title", "<b>Raffle");

        mina.open(invitation);
        mina.compose("#name", "ㅁ미민", "ㅇ아");
        servers.loseAnswer("POST /join/", () -> mina.click("#take-seat"));
        mina.find("#stay");
        mina.closeTab();
        ann.awaitText("#seat-count", "3 / 100");
    }

    private static void runTheDerby(Servers servers, String url, Runnable whileANodeIsDown) {
        ann.click("#close");
        ben.until(page -> ben.text("#call").equals("Waiting for the secret of 민아"));
        assertThat(ben.text("#clock")).matches("\\d+:\\d\\d");
        servers.restart(whileANodeIsDown);

        mina.open(url + "/lobby");
        mina.click(".tables a");
        ben.awaitText("#call", "Round");
        JsonNode derby = servers.site().operator.get("/api/v1/games/1").json();
        assertThat(derby.get("seats").findValuesAsString("revealed")).containsExactly("true", "true", "true");
        String winner =
                List.of("Ann", "<i>Ben", "민아").get(derby.at("/winners/0").asInt() - 1);
        for (Browser browser : everyone) {
            assertThat(browser.text("#winners")).isEqualTo(winner);
            awaitProof(browser);
        }
        Accessibility.check(ben);
    }

    private static void lineUpForTheDuel(String url) {
        ann.open(url + "/play/duel");
        ann.type("[data-option=turnSeconds]", "600" + Keys.ENTER);
        String invitation = ann.text("#invite-url");
        mina.open(invitation);
        ben.open(invitation);
        ben.click("#take-seat");
        ann.click("#line-up li:first-child [value=pikachu]");
        ann.click("#ready");
        ben.awaitText("#cards", "Ready");
        ben.click("#ready");
        mina.awaitText("#side-1", "Pikachu");
    }

    /** Ann's smash gets through Ben's guard every time, so Ben is out within nine turns. */
    private static void fightTheDuel(Servers servers, Runnable whileANodeIsDown) {
        String table = ann.driver().getCurrentUrl();
        for (int turn = 1; ann.all("#result[hidden]").size() == 1; turn++) {
            Runnable smash = () -> ann.click("#controls:not([aria-busy]) #smash[aria-disabled=false]");
            if (turn == 1) {
                ann.click("#items label");
                servers.loseAnswer(Relay.A_MOVE, smash);
            } else {
                smash.run();
            }
            ann.awaitText("#call", "Waiting for <i>Ben");
            if (turn == 1) {
                mina.awaitText("#call", "Waiting for <i>Ben");
                assertThat(mina.text("#cards")).doesNotContain("Smash");
                assertThat(mina.all("#controls *")).isEmpty();
                ann.driver().navigate().refresh();
                ann.awaitText("#cards", "Smash +4");
                ben.closeTab();
                ben.open(table);
            } else if (turn == 2) {
                servers.restart(whileANodeIsDown);
            }
            ben.click("#controls:not([aria-busy]) #guard[aria-disabled=false]");
            int played = turn;
            ann.until(page -> ann.all("#turns tbody tr").size() == played);
        }
        assertThat(ann.text("#result h2")).isEqualTo("You win!");
        assertThat(mina.text("#winners")).isEqualTo("Ann");
        assertThat(mina.text("#cards")).contains("Smash", "Guard");
        awaitProof(ann);
        awaitProof(ben);
    }

    private static void awaitProof(Browser browser) {
        browser.find("#checked[data-verdict=verified]");
        assertThat(browser.all("#alarm:empty")).hasSize(1);
        browser.click("#kept summary");
        assertThat(browser.find("#receipts").getDomAttribute("href")).startsWith("blob:");
    }
}

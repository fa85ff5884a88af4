package dev.rollbook.doors.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.draw.Workbooks;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

/** Whole draws, from the list to a member's check. */
class DrawBrowserTest extends WithThreeBrowsers {
    private static final Instant DRAW_TIME = BeaconRelay.timeOf(BeaconRelay.ROUND);
    private static final List<String> PRIZES =
            List.of("City bicycle", "Dinner for two", "Board game", "Coffee beans", "Club mug");
    private static final List<String> GIVEN = List.of(
            "Ada", "Bruno", "Chloé", "Dmitri", "Elif", "Farah", "Goran", "Hana", "Imani", "Jonas", "Keiko", "Mateo");
    private static final List<String> FAMILY = List.of(
            "Abara",
            "Berg",
            "Costa",
            "Dubois",
            "Evans",
            "Fischer",
            "García",
            "Haddad",
            "Ito",
            "Kowalski",
            "Moreau",
            "Novak",
            "O'Neil",
            "Park",
            "Rossi",
            "Silva",
            "Tan",
            "Varga",
            "Weber",
            "Yilmaz");
    private static final String DICE = "3 1 4 1 5 6 2 6 5 3 5 2 4 1 3 2 3 6 4 6";

    @Test
    void fromASpreadsheetToAMembersCheckAcrossARestart() throws Exception {
        try (Servers servers = started(TestStore.h2(home.resolve("store")), 1)) {
            holdTheRaffle(servers);
        }
    }

    @Test
    @Tag("postgres")
    void theSameOnTwoNodes() throws Exception {
        try (Servers servers = started(Postgres.newDatabase(home.resolve("store")), 2)) {
            holdTheRaffle(servers);
        }
    }

    @Test
    void peopleEnterByQrCodeFromMondayToSaturday() throws Exception {
        try (Servers servers = started(TestStore.h2(home), 1)) {
            Instant closes = DRAW_TIME.minus(Duration.ofHours(1));
            CLOCK.set(closes.minus(Duration.ofDays(5)));
            olga.open(url(servers, 0) + "/draw");
            olga.click("#by-link");
            olga.driver().executeScript("""
                    const time = new Date(arguments[0]);
                    document.querySelector('#closes-at').step = 1;
                    document.querySelector('#closes-at').valueAsNumber = time - 60000 * time.getTimezoneOffset();
                    """, closes.toString());
            open("<b>Saturday", List.of("<i>Hamper"), 0);
            olga.awaitText("#countdown", "4 d 23:5");
            look(olga, "entering");
            String link = olga.scan("#draw-qr");

            ben.open(link);
            ben.find("#name");
            look(ben, "entering-phone");
            servers.loseAnswer("POST \\S+/enter\\S* ", () -> ben.type("#name", "<i>Ben" + Keys.ENTER));
            ben.awaitText("#own-entry", "<i>Ben (no. 1)");
            ben.closeTab();

            CLOCK.pass(Duration.ofDays(3));
            inKorean(mina, link);
            mina.compose("#name", "ㅁ미민", "ㅇ아");
            mina.click("#enter");
            mina.awaitText("#own-entry", "민아 (2번)");
            olga.awaitText("#counts", "2 entrants");
            olga.click("#entrants [value='2']");
            assertThat(olga.acceptAlert()).contains("민아");
            mina.awaitText("#alarm", "명단에서 빠졌습니다");

            CLOCK.set(closes);
            mina.awaitText("#alarm", "봉인된 명단에 없습니다");
            String announcement = olga.text("#announcement");
            String minasReceipt = Files.readString(mina.download("#receipt", home));

            deliverTheRoundByHand(link);
            String bensReceipt = Files.readString(ben.download("#receipt", home));
            Path file = ben.download("#export", home);
            assertThat(check(ben, file, announcement + "\n" + bensReceipt, "verified"))
                    .contains("Your entry is on the list: no. 1", "<i>Hamper: <i>Ben");
            assertThat(check(ben, file, announcement + "\n" + minasReceipt, "altered"))
                    .contains("is not on the list");
        }
    }

    @Test
    void aRoomWithNoInternetRollsTwentyDiceAndTheCarsTellTheResult() throws Exception {
        relay.goDown();
        try (Servers servers = started(TestStore.h2(home), 1)) {
            ben.open(url(servers, 0) + "/draw");
            ben.type("#pasted", String.join("\n", GIVEN));
            ben.awaitText("#read", "12 entrants");
            ben.awaitText("#no-relay", "twenty dice");
            ben.click("#by-dice");
            ben.type("#title", "Games night");
            ben.type("#prizes", "Cake\nTea");
            look(ben, "form-phone");
            ben.click("#open");
            ben.click("#carrying-on summary");
            String privateLink = ben.text("#private-url");

            olga.open(privateLink);
            olga.click("#adding summary");
            assertThat(olga.driver().getCurrentUrl()).isEqualTo(olga.text("#url"));
            olga.type("#pasted", "Zoë");
            olga.awaitText("#read", "1 entrant");
            olga.click("#seal");
            olga.awaitText("#notice", "read but not added");
            olga.click("#add-names");
            olga.awaitText("#counts", "13 entrants");
            String announcement = seal();
            inKorean(mina, olga.text("#url"));
            mina.awaitText("#marquee", "Twenty dice");
            assertThat(mina.driver().findElement(By.id("settling")).isDisplayed())
                    .isFalse();

            String lastPrize = rollTheDice();

            ben.click("#renew");
            ben.acceptAlert();
            ben.until(page -> !ben.text("#private-url").equals(privateLink));
            olga.driver().navigate().refresh();
            olga.find("#board");
            assertThat(olga.all("#board button")).isEmpty();

            Path file = olga.download("#export", home);
            assertThat(check(olga, file, announcement, "partial")).contains("the organiser's word: " + DICE);
            assertThat(check(olga, file, announcement + "\n" + DICE, "verified"))
                    .contains("Tea: " + lastPrize);
            assertThat(check(olga, file, announcement + "\n" + DICE.replace('6', '5'), "altered"))
                    .contains("and you gave");
        }
    }

    @Test
    void aListThatIsAmbiguousOrFaultyAddsNobodyUntilItIsPutRight() throws Exception {
        try (Servers servers = started(TestStore.h2(home), 1)) {
            olga.open(url(servers, 0) + "/draw");
            drop("Buyer,Seller\nAnn,Bob\nCy,Di\n".getBytes(UTF_8));
            olga.awaitText("#read", "Which column holds the names?");
            olga.type("#title", "Spring");
            olga.type("#prizes", "Mug");
            olga.click("#open");
            olga.awaitText("#notice", "Which column");
            look(olga, "question");
            new Select(olga.find("#column")).selectByValue("2");
            olga.awaitText("#preview", "Bob");

            drop("Name,Tickets\nAnn,2\nBob,two\n".getBytes(UTF_8));
            olga.awaitText("#problems", "Row 3");
            olga.click("#open");
            olga.awaitText("#notice", "Nobody can be added");
            assertThat(servers.site().store.count("games")).isZero();

            String rows = IntStream.rangeClosed(1, 4500)
                    .mapToObj(row -> "회원 " + row + ",2\r\n")
                    .collect(joining());
            drop(("이름,응모권\r\n" + rows).getBytes("windows-949"));
            olga.awaitText("#read", "4,500 entrants · 9,000 tickets");
            servers.loseAnswer("POST \\S+/entrants ", () -> olga.click("#open"));
            olga.awaitText("#counts", "4,500 entrants · 9,000 tickets");
            olga.type("#search", "회원 4500");
            olga.awaitText("#found", "1 found");

            olga.click("#cancel");
            olga.acceptAlert();
            olga.awaitText("#phase", "cancelled");
            olga.open(url(servers, 0));
            olga.click("#games a");
            olga.awaitText("#title", "Spring");
        }
    }

    @Test
    void namesFromAWorkbookStayTextOnThePageAndInTheCsv() throws Exception {
        try (Servers servers = started(TestStore.h2(home.resolve("store")), 1)) {
            byte[] workbook = Workbooks.of(Map.of(
                    "Last year", Workbooks.rows("Name", "Ann"),
                    "This year", Workbooks.rows("Name", "=1+1", "@Bo", "&lt;img src=x&gt;")));
            olga.open(url(servers, 0) + "/draw");
            olga.find("#drop");
            olga.all("#file")
                    .get(0)
                    .sendKeys(Files.write(home.resolve("list.xlsx"), workbook).toString());
            new Select(olga.find("#sheet.asking")).selectByValue("This year");
            olga.awaitText("#read", "3 entrants");
            olga.click("#by-dice");
            open("Spring", List.of("+Mug", "Tea", "Jam", "Hat"), 0);
            seal();
            holdTheShow(olga);
            olga.type("#rolled", DICE + Keys.ENTER);
            olga.acceptAlert();
            olga.click("#show-skip");

            assertThat(names(olga)).containsExactlyInAnyOrder("=1+1", "@Bo", "<img src=x>");
            assertThat(olga.all("#board li:nth-child(4) .hint"))
                    .as("a prize with nobody left")
                    .hasSize(1);
            assertThat(Files.readString(olga.download("#csv", home))).contains(",'=1+1", ",'@Bo", ",'+Mug,");
        }
    }

    /** Ben is on the last node, and Mina sleeps through it. */
    private void holdTheRaffle(Servers servers) throws Exception {
        CLOCK.set(DRAW_TIME.minus(Duration.ofMinutes(5)));
        olga.open(url(servers, 0));
        look(olga, "home");
        olga.click("#hold-a-draw");
        drop(signUps());
        olga.awaitText("#read", "240 entrants · 360 tickets");
        assertThat(olga.text("#reading")).contains("rows 1, 3", "Ada Abara (row 4), Ada Abara (row 243)");
        olga.type("#rule", "Reply in the chat within seven days");
        look(olga, "form");
        open("Winter raffle", PRIZES, 2);
        olga.awaitText("#alike", "Ada Abara (no. 240)");
        look(olga, "open");
        String announcement = seal();
        String link = announcement.lines().reduce((first, second) -> second).orElseThrow();
        look(olga, "sealed");

        ben.open(link.replace(url(servers, 0), url(servers, servers.size() - 1)));
        assertThat(announcement).contains("Code: " + ben.text("#code").replaceAll("\\s", ""));
        look(ben, "sealed-phone");
        olga.closeTab();
        olga.open(url(servers, 0) + "/draw");
        olga.click("#own a");
        olga.click("#project");
        olga.awaitText("#countdown", "4:");
        look(olga, "countdown");

        holdTheShow(olga, ben);
        servers.restart(() -> {
            olga.awaitText("#connection", "No connection");
            CLOCK.set(DRAW_TIME.plusSeconds(2));
        });
        List<String> told = watchTheShow();
        assertThat(names(olga)).isEqualTo(told).doesNotHaveDuplicates();
        look(olga, "result");
        ben.driver().executeScript("document.querySelector('#show').close()");
        assertThat(names(ben)).isEqualTo(told);
        olga.click("#project");

        passOverAndPrint(told);
        checkTheNextDay(link, announcement, told);
    }

    private void checkTheNextDay(String link, String announcement, List<String> told) throws IOException {
        CLOCK.pass(Duration.ofDays(1));
        inKorean(mina, link);
        mina.type("#search", told.get(0).toLowerCase(Locale.ROOT));
        mina.awaitText("#found", "명 찾음");
        assertThat(mina.text("#entrants")).contains("당첨: City bicycle");
        assertThat(mina.all("#board button, #entrants button")).isEmpty();
        look(mina, "result-phone");
        assertThat(check(mina, mina.download("#export", home), announcement, "verified"))
                .contains("City bicycle: " + told.get(0), "Club mug: " + told.get(4), "No reply");
        mina.type(".check-search input", "ada abara");
        assertThat(mina.text(".check-found")).contains("2 found", "no. 240");
        look(mina, "checker-phone");
    }

    /** The winners as the projector tells them, from the last prize up. They are returned best first. */
    private List<String> watchTheShow() throws IOException {
        olga.find("#show[open]");
        photograph(olga, "reel");
        List<String> told = new ArrayList<>();
        for (int prize = PRIZES.size() - 1; prize >= 0; prize--) {
            olga.awaitText("#show-prize", PRIZES.get(prize));
            // One script, since a press that came just after the winner would be one for the next prize.
            olga.driver().executeScript("document.querySelector('[data-step=running] #show-next')?.click()");
            told.add(0, olga.text("#show-winner bdi"));
            photograph(olga, "winner");
            olga.driver().switchTo().activeElement().sendKeys(Keys.PAGE_DOWN);
        }
        assertThat(ben.text("#show-winner bdi")).isEqualTo(told.get(PRIZES.size() - 1));
        look(ben, "winner-phone");
        olga.until(page -> olga.all("#show[open]").isEmpty());
        return told;
    }

    private void passOverAndPrint(List<String> told) throws IOException {
        olga.click("#board li:nth-child(2) button");
        olga.type("#reason", "No reply" + Keys.ENTER);
        olga.awaitText("#board li:nth-child(2)", "First pick: " + told.get(1));
        assertThat(Files.readString(olga.download("#csv", home)))
                .contains(told)
                .contains("No reply")
                .doesNotContain("example.org");
        look(olga, "passed");
        olga.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(olga.text("main")).contains(told).contains("drand-quicknet").doesNotContain("Pass over", "Print");
        photograph(olga, "print");
        olga.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    }

    private void deliverTheRoundByHand(String link) throws IOException {
        relay.goDown();
        CLOCK.set(DRAW_TIME.plusSeconds(60));
        ben.open(link);
        assertThat(ben.text("#own-entry")).contains("on the sealed list");
        ben.type("#signature", BeaconRelay.signatureOf(1000) + Keys.ENTER);
        ben.awaitText("#notice", "not drand's signature");
        look(ben, "late-phone");
        holdTheShow(ben);
        ben.type("#signature", "{\"signature\":\"" + BeaconRelay.signatureOf(BeaconRelay.ROUND) + "\"}" + Keys.ENTER);
        ben.awaitText("#show-winner", "That's you!");
        ben.click("#show-skip");
        ben.awaitText("#own-entry", "Won: <i>Hamper");
    }

    /** Returns who won the last prize. */
    private static String rollTheDice() throws IOException {
        olga.click("#project");
        olga.type("#rolled", "3 1 4 1 5 9 2");
        olga.awaitText("#rolled-said", "\"9\" is not");
        assertThat(olga.find("#settle").isEnabled()).isFalse();
        look(olga, "dice");
        holdTheShow(olga, mina);
        olga.type("#rolled", DICE + Keys.ENTER);
        assertThat(olga.acceptAlert()).contains(DICE);
        for (Browser browser : List.of(olga, mina)) {
            browser.until(page -> browser.all(".circuit svg").size() == 13);
        }
        assertThat(olga.all(".tarmac").get(0).getSize().height)
                .isEqualTo(olga.find(".circuit > div").getSize().height);
        photograph(mina, "cars-phone");
        photograph(olga, "cars");
        String lastPrize = olga.text("#show-winner bdi");
        assertThat(olga.all(".circuit .wins bdi").get(0).getDomProperty("textContent"))
                .isEqualTo(lastPrize);
        assertThat(mina.text("#show-winner bdi")).isEqualTo(lastPrize);
        look(olga, "cars-winner");
        everyone.forEach(browser -> browser.driver().executeScript("document.querySelector('#show').close()"));
        olga.click("#project");
        return lastPrize;
    }

    /** Presses "Wait for me" before the show begins, so that on a busy machine it does not run ahead of the test. */
    private static void holdTheShow(Browser... browsers) {
        for (Browser browser : browsers) {
            browser.driver().executeScript("document.querySelector('#show-pause').click()");
        }
    }

    /** With a title, an empty row, a column that must not be kept, and the first name once more at the end. */
    private static byte[] signUps() {
        String rows = IntStream.range(0, 240)
                .mapToObj(row -> "%s %s;m%d@example.org;%d\r\n"
                        .formatted(GIVEN.get(row % 239 % 12), FAMILY.get(row % 239 / 12), row, 1 + row % 2))
                .collect(joining());
        return ("\uFEFFWinter sign-ups;;\r\n;;\r\nName;E-mail;Tickets\r\n" + rows).getBytes(UTF_8);
    }
}

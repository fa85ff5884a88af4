package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.competition.Steward;
import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.record.journal.Game;
import dev.rollbook.testing.Browser;
import dev.rollbook.testing.ForgedExport;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.virtualauthenticator.VirtualAuthenticator;
import org.openqa.selenium.virtualauthenticator.VirtualAuthenticatorOptions;

/** A league of four and its cup, from the organiser's form to a member's check. */
class SeasonBrowserTest extends WithThreeBrowsers {

    @Test
    void aLeagueAndItsCupRunFromOneLinkWhileTwoMembersChangeDevice() throws Exception {
        try (Servers servers = started(TestStore.h2(home.resolve("store")), 1);
                Browser dan = new Browser();
                Browser newPhone = new Browser()) {
            String site = "http://localhost:" + servers.port(0);
            String link = gather(site, dan);
            newPhone.usePhone();
            ben.find("#due");
            look(ben, "season-due-phone");
            win(olga, dan);
            win(ben, mina);

            ben.open(site + "/account");
            ben.click("#add-device");
            newPhone.open(ben.scan("#qr"));
            newPhone.click("#confirm button");
            newPhone.awaitText("#who", "<i>Ben");
            signInAgainByPasskey(mina, site);
            servers.restart(() -> {});

            Stream.of(olga, newPhone, mina, dan).forEach(member -> member.open(link));
            win(olga, mina);
            takeSeat(newPhone);
            CLOCK.pass(Duration.ofDays(7));
            Stream.of(olga, newPhone).forEach(member -> member.open(link));
            olga.awaitText("#standing", "Round 3 of 3");
            olga.click("#ruling summary");
            olga.awaitText("#fixture", "Dan");
            olga.type("#reason", "Played <over> the board");
            choose("#fixture", "민아", "Dan");
            choose("#decision", "민아 wins", "");
            olga.click("#rule button");
            olga.awaitText("#rulings", "민아 wins. Reason: Played <over> the board");
            look(olga, "season-table");
            win(newPhone, olga);
            olga.awaitText("#champion", "<i>Ben");
            assertThat(olga.text("#league-table tbody"))
                    .isEqualToIgnoringWhitespace("1 <i>Ben 9 3 3 0 0 2 Olga 6 3 2 0 1 3 민아 3 3 1 0 2 4 Dan 0 3 0 0 3");

            holdTheCup(newPhone, dan);
        }
    }

    @Test
    void theCheckerCatchesAResultThatItsMatchDoesNotBearOut() throws IOException {
        try (Club club = new Club(home)) {
            TestShell shell = TestShell.english(club.store);
            IntStream.of(1, 3, 4).forEach(club::member);
            shell.pipe(
                            "competition new league duel legs=2",
                            "competition add member-1",
                            "competition add member-3",
                            "competition add member-4",
                            "competition start")
                    .succeeded();
            for (int round = 0; round < 2; round++) {
                club.store.get(TestClock.class).pass(Duration.ofDays(7));
                shell.run("competition", "show").succeeded();
            }

            long match = club.store.get(Steward.class).caughtUp(1).state().round() + 1;
            club.store.get(Matches.class).decline(club.member(1), match, Guard.NONE);
            shell.pipe(
                            "competition rule 8 until=2027-04-30 --reason x",
                            "player use member-4",
                            "competition leave",
                            "player use member-1",
                            "competition leave")
                    .succeeded();
            String honest = club.export(1);
            assertThat(check(ben, Files.writeString(home.resolve("honest"), honest), "", "consistent"))
                    .contains("Champion: member-3");

            String altered = new ForgedExport(
                            honest.substring(0, honest.indexOf("{\"record\":\"game\"", honest.indexOf("EnterResult")))
                                    + "{\"record\":\"end\",\"games\":1,\"sha256\":\"\"}")
                    .text();
            assertThat(check(ben, Files.writeString(home.resolve("alone"), altered), "", "altered"))
                    .contains("which is not in the file");

            checkAForgedResult(club, shell);
        }
    }

    /** Returns the link. */
    private static String gather(String site, Browser dan) throws Exception {
        olga.open(site + "/");
        olga.click(".door[href='/competitions']");
        olga.type("#title", "<b>Spring league");
        look(olga, "season-form");
        olga.click("#open");
        String link = olga.scan("#qr");
        assertThat(link).isEqualTo(olga.text("#invite-url"));
        dan.usePhone();
        Map<String, Browser> members = new LinkedHashMap<>();
        Stream.of("Olga", "<i>Ben", "민아", "Dan")
                .forEach(name -> members.put(name, List.of(olga, ben, mina, dan).get(members.size())));
        members.forEach((name, browser) -> {
            browser.open(link);
            browser.type("#name", name + Keys.ENTER);
            browser.awaitText("#standing", "You have entered");
        });
        olga.awaitText("#entrants", "Dan");
        look(olga, "season-open");
        olga.click("#start");
        olga.acceptAlert();

        return link;
    }

    private void holdTheCup(Browser newPhone, Browser dan) throws IOException {
        olga.type("#top", "3" + Keys.ENTER);
        olga.awaitText("h1", "league: cup");
        olga.click("#start");
        olga.acceptAlert();
        olga.find(".bracket");
        String cup = olga.text("#invite-url");
        mina.open(cup);
        win(mina, olga);
        newPhone.open(cup);
        win(mina, newPhone);
        olga.open(cup);
        olga.awaitText("#champion", "민아");
        look(olga, "season-cup");

        dan.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        dan.open(cup);
        look(dan, "season-cup-phone");
        String receipt = dan.text("#receipt");
        Path file = dan.download("#export", home);
        dan.click(".bracket a");
        dan.awaitText("#result", "민아");
        assertThat(check(dan, file, receipt, "verified"))
                .contains("Champion: 민아", "Champion: <i>Ben", "Played <over> the board");
        photograph(dan, "season-checked-phone");
    }

    private void checkAForgedResult(Club club, TestShell shell) throws IOException {
        shell.pipe(
                        "competition new league duel",
                        "competition add member-1",
                        "competition add member-3",
                        "competition start")
                .succeeded();
        long second =
                shell.run("competition", "show", "--json").json().get("game").asLong();
        Game<?, ?, ?> declined = club.store.get(Matches.class).decline(club.member(1), second + 1, Guard.NONE);
        var lie = new Fixture.EndedMatch(
                declined.stored().header().id(),
                declined.stored().receipt(),
                declined.stored().latestCommand().time(),
                "declined",
                Fixture.Outcome.FIRST);
        club.store
                .get(Play.class)
                .give(
                        null,
                        second,
                        Guard.NONE,
                        header -> {},
                        CompetitionRules.V1,
                        game -> new CompetitionCommand.EnterResult(lie.endedAt(), 1, lie));
        assertThat(check(ben, Files.writeString(home.resolve("forged"), club.export(second)), "", "altered"))
                .contains("did not end as it says")
                .doesNotContain("Champion");
    }

    private static void takeSeat(Browser member) {
        member.click("#play");

        member.click("#take-seat");
        member.until(page -> !member.all("#join").get(0).isDisplayed());
    }

    /** Both start from the competition's page, and go back to it. */
    private static void win(Browser winner, Browser loser) {
        takeSeat(winner);
        takeSeat(loser);
        loser.click("#resign");
        loser.acceptAlert();
        for (Browser member : List.of(winner, loser)) {
            member.find("#result");
            member.click("#whole");
            member.find("#standing");
        }
    }

    private static void signInAgainByPasskey(Browser member, String site) {
        VirtualAuthenticator key = member.driver()
                .addVirtualAuthenticator(new VirtualAuthenticatorOptions()
                        .setHasResidentKey(true)
                        .setHasUserVerification(true)
                        .setIsUserVerified(true));
        member.open(site + "/account");
        member.click("#add-passkey");
        member.awaitText("#tokens", "passkey");
        member.driver().executeScript("localStorage.clear()");
        member.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
        CLOCK.pass(Duration.ofMinutes(1));
        member.open(site + "/device");
        member.click("#use-passkey");
        member.awaitText("#who", "민아");
        member.driver().removeVirtualAuthenticator(key);
    }

    private static void choose(String list, String one, String other) {
        olga.all(list + " option").stream()
                .filter(option ->
                        option.getText().contains(one) && option.getText().contains(other))
                .findFirst()
                .orElseThrow()
                .click();
    }
}

package dev.rollbook.doors.web;

import static dev.rollbook.doors.web.Club.SECRETS;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.derby.rules.Derby;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.receipts.CheckerFile;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Accessibility;
import dev.rollbook.testing.Firefox;
import dev.rollbook.testing.ForgedExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A member with a saved copy of the checker, against an organiser who runs the server. */
class CheckerBrowserTest extends InBrowser {
    private static Path folder;
    private static Path copy;
    private static Club club;

    @BeforeAll
    static void saveACopy(@TempDir Path temporary) throws IOException {
        folder = temporary;
        copy = Files.writeString(
                folder.resolve("검증 (1).html"),
                Site.shared().stranger.get("/check/download").body());
        club = new Club(folder.resolve("home"));
    }

    @AfterAll
    static void closeTheClub() {
        club.close();
    }

    @Test
    void anHonestDrawAgreesWithAMembersReceiptsOnAPhoneInEitherLanguage() throws IOException {
        long game = club.openDraw(null);
        String kept = club.seatAndClose(game, SECRETS);
        club.reveal(game, SECRETS);
        browser.usePhone();
        browser.open(copy.toUri());
        browser.find("#drop");
        Accessibility.check(browser);

        assertThat(check(club.export(game), kept, club.receipt(game))).isEqualTo("verified");
        assertThat(findings("passed"))
                .contains("own.fair", "receipt.last", "signature.true", "rules.hold", "file.whole");
        assertThat(texts(".check-result b"))
                .isEqualTo(winners(game).stream()
                        .map(seat -> club.member(seat).name())
                        .toList());
        assertThat(browser.text("#report")).contains("<i>Spring draw", "the server drew the seed", "3 of the 3 seats");
        Accessibility.check(browser);

        browser.click("#language");
        browser.awaitText("#report h2", "게임이 내 영수증과 일치합니다");
        browser.click("summary");
        assertThat(browser.text(".check-seats")).contains("member-1 · 나", "<i>민지");
        Accessibility.check(browser);
    }

    @Test
    void runningItAgainUntilTheRightNameWinsGivesAGameThatNoMemberHasAReceiptFor() throws IOException {
        long game = club.openDraw(null);
        String kept = club.seatAndClose(game, SECRETS);
        assertThatThrownBy(() -> club.store.get(Matches.class).cancel(club.organiser(), game, Guard.NONE))
                .isInstanceOf(Rejection.class);
        club.reveal(game, SECRETS);

        long rerun;
        do {
            rerun = club.openDraw(null);
            club.seatAndClose(rerun, SECRETS);
            club.reveal(rerun, SECRETS);
        } while (winners(rerun).get(0).equals(winners(game).get(0)));

        assertThat(check(club.export(rerun))).isEqualTo("consistent");
        assertThat(check(club.export(rerun), kept)).isEqualTo("altered");
        assertThat(findings("failed")).containsExactlyInAnyOrder("receipt.other-game", "own.not-closing");
        assertThat(browser.all(".check-result")).isEmpty();

        // The backup also holds the other tests' matches, of which one may lack a secret.
        assertThat(check(club.backUp(), kept)).as("both in one file").isIn("partial", "some-steerable");
        assertThat(texts(".check-game").get(0)).doesNotContain("None of your receipts");
        assertThat(texts(".check-game").get(1)).contains("None of your receipts");
    }

    @Test
    void readingTheSeedFirstTellsNothingAndLeavingASecretOutShows() throws IOException {
        List<Integer> firsts = new ArrayList<>();
        for (int draw = 0; draw < 8; draw++) {
            List<String> secrets = List.of("a member's " + draw, "the organiser's", "their friend's");
            long game = club.openDraw("known to the organiser");
            club.seatAndClose(game, secrets);
            club.reveal(game, secrets);
            firsts.add(winners(game).get(0));
        }
        assertThat(firsts).contains(1, 2, 3);

        long game = club.openDraw(null);
        String kept = club.seatAndClose(game, SECRETS);
        club.reveal(game, Arrays.asList(null, SECRETS.get(1), SECRETS.get(2)));
        club.letTheDeadlinePass(game);

        assertThat(check(club.export(game), kept)).isEqualTo("steerable");
        assertThat(findings("unchecked")).contains("own.left-out");
        assertThat(browser.text("#report"))
                .contains("2 of the 3 seats", "not revealed: member-1 (#1)", "could have chosen")
                .doesNotContain("not choose its result");
    }

    @Test
    void restoringABackupGivesTheSameResultOrContradictsASignedReceipt() throws IOException {
        long game = club.openDraw(null);
        String kept = club.seatAndClose(game, SECRETS);
        club.backUp();
        club.reveal(game, SECRETS);
        List<Integer> unwanted = winners(game);
        String firstEnd = club.receipt(game);

        club.restore();
        club.reveal(game, SECRETS);
        assertThat(winners(game)).isEqualTo(unwanted);

        club.restore();
        club.reveal(game, SECRETS.subList(0, 2));
        club.letTheDeadlinePass(game);
        assertThat(club.store.verifyAll().passed()).isTrue();

        assertThat(check(club.export(game), kept, firstEnd)).isEqualTo("altered");
        assertThat(findings("failed")).containsExactly("receipt.differs");
        assertThat(check(firstEnd, club.receipt(game), club.key())).isEqualTo("altered");
        assertThat(findings("failed")).containsExactly("receipt.contradiction");
    }

    @Test
    void aSwappedPledgeOrALateSeatIsCaughtThoughTheServersOwnAuditPasses() throws IOException {
        long game = club.openDraw(null);
        club.backUp();
        String kept = club.seatAndClose(game, SECRETS);

        assertThat(check(playedAgain(game, List.of("the organiser's", SECRETS.get(1), SECRETS.get(2))), kept))
                .isEqualTo("altered");
        assertThat(findings("failed")).contains("own.absent", "receipt.differs");
        assertThat(check(playedAgain(game, List.of(SECRETS.get(0), "the organiser's", SECRETS.get(2))), kept))
                .isEqualTo("altered");
        assertThat(findings("failed")).contains("own.other-list", "receipt.differs");
        assertThat(check(playedAgain(game, Lists.with(SECRETS, "a friend's")), kept))
                .isEqualTo("altered");
        assertThat(findings("failed")).contains("own.not-closing", "receipt.differs");
    }

    @Test
    void whatIsChangedAfterTheClosingReceiptIsCaughtByTheRulesThoughTheChainIsRecomputed() throws IOException {
        long game = club.openDraw("a seed");
        String kept = club.seatAndClose(game, SECRETS);
        club.reveal(game, SECRETS);
        String export = club.export(game);
        assertThat(new ForgedExport(export).text()).isEqualTo(export);

        String stranger = UUID.randomUUID().toString();
        check(
                new ForgedExport(export)
                        .repeat(
                                "JoinMatch",
                                "RevealSecret",
                                json -> json.replace(club.member(1).id().toString(), stranger))
                        .text(),
                kept);
        assertThat(texts("[data-state=failed] span + span"))
                .containsExactly("Command 6 (JoinMatch) adds a seat after the seats were closed.");

        check(
                new ForgedExport(export)
                        .edit("RevealSecret", json -> json.replace("first", "better"))
                        .text(),
                kept);
        assertThat(findings("failed")).containsExactly("table.wrong-secret");

        assertThat(check(
                        new ForgedExport(export)
                                .edit("DerbyRound", json -> json.replaceFirst("\\[\\d", "[10"))
                                .text(),
                        kept))
                .isEqualTo("altered");
        assertThat(browser.text("[data-state=failed]")).contains("DerbyRound.rolls[1] is 10 in the file");
        assertThat(findings("passed")).contains("chain.holds", "file.whole").doesNotContain("own.fair");
        Accessibility.check(browser);
    }

    @Test
    void itSaysWhatItDidNotCheck() throws IOException {
        long game = club.store.adventure(club.member(1), "forest", "42").number();
        String note = club.receipt(game);

        assertThat(check(club.export(game), note)).isEqualTo("partial");
        assertThat(findings("unchecked")).containsExactly("rules.unknown", "signature.no-key");
        assertThat(browser.text("#report"))
                .contains("Its rolls, its moves and its result were not checked", "The seed was chosen");

        browser.type("#pasted", club.key());
        browser.find("[data-finding='signature.true']");
        check(club.export(game), note.replace("\n1\n", "\n2\n"), club.key());
        assertThat(findings("failed")).contains("signature.false");
    }

    @Test
    void filesAreTakenAsPeopleHaveThemAndDamagedOnesAreNamed() throws IOException {
        long game = club.store.race(club.member(1), "말,\"b\\", 3, null).number();
        String export = club.export(game);
        var race = club.store.get(Games.class).record(game);
        String fromTheShell =
                "Seed: " + race.seed() + "\nReceipt: " + race.receipt().toUpperCase(Locale.ROOT);

        assertThat(check(
                        "\uFEFF"
                                + export.replace("\n", "\r\n\r\n")
                                        .replace(",\"type\":", ", \"type\": ")
                                        .replace("말", "\\ub9d0"),
                        fromTheShell))
                .isEqualTo("verified");
        assertThat(check(export.substring(0, export.length() / 2))).isEqualTo("incomplete");
        assertThat(check(export.substring(export.indexOf('\n')))).isEqualTo("unreadable");
        assertThat(check(export.replaceFirst("\"format\":\\d", "\"format\":9"))).isEqualTo("partial");
        check(export.replace("member-1", "member-7"));
        assertThat(findings("failed")).containsExactly("file.player");
        check(export.replace(race.seed(), "other"));
        assertThat(findings("failed")).containsExactly("commitment.differs", "file.checksum");
        check(export.replace("말", "소"));
        assertThat(findings("failed")).containsExactly("chain.command", "file.checksum");

        check(club.backUp(), "a shopping list");
        assertThat(findings("failed")).isEmpty();
        assertThat(browser.text(".useless")).contains("holds no export");
        choose(Files.writeString(folder.resolve("powershell.txt"), "\uFEFF" + club.receipt(game), UTF_16LE));
        browser.find("[data-finding='receipt.last']");
        browser.click("#given button");
        browser.find("[data-finding='file.none']");
    }

    @Test
    void theServedPageRunsTooAndTakesADrop() {
        visit("/check?lang=ko");
        browser.awaitText("#save a", "사본 저장");
        browser.driver()
                .executeScript(
                        """
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[0]], 'game.jsonl'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
                """,
                        club.export(
                                club.store.race(club.member(1), "a,b", 3, null).number()));

        browser.find("[data-verdict=consistent]");
    }

    @Test
    void aPlugInBringsItsOwnRules(@TempDir Path home) throws IOException {
        AnyGameBrowserTest.installTowers(home);
        try (Club builders = new Club(home)) {
            long game = builders.table.open(builders.organiser(), "drawn-tower", Map.of("title", "Babel"), null);
            String html = CheckerFile.of(builders.store.get(GameTypes.class)).html();
            assertThat(check(builders.export(game)))
                    .as("in a copy from elsewhere")
                    .isEqualTo("partial");

            browser.open(Files.writeString(home.resolve("check.html"), html).toUri());
            browser.find("#drop");
            choose(Files.writeString(home.resolve("tower.jsonl"), builders.export(game)));

            browser.find("[data-finding='rules.hold']");
        }
    }

    @Test
    void theSavedCopyRunsInFirefox() throws IOException {
        long game = club.table.open(club.organiser(), "derby", Map.of(), null);
        Path kept = Files.writeString(folder.resolve("kept.txt"), club.seatAndClose(game, SECRETS));
        club.reveal(game, SECRETS);
        String forged = new ForgedExport(club.export(game))
                .edit("DerbyRound", json -> json.replaceFirst("\\[\\d", "[10"))
                .text();

        try (Firefox firefox = new Firefox(folder.resolve("firefox"))) {
            firefox.open(copy.toUri());
            firefox.choose(
                    "#inputs:not([hidden]) #files",
                    Files.writeString(folder.resolve("true.jsonl"), club.export(game)),
                    kept);
            assertThat(firefox.text("[data-verdict=verified]"))
                    .contains("not choose its result", "is signed with the key");
            firefox.choose("#files", Files.writeString(folder.resolve("forged.jsonl"), forged));
            assertThat(firefox.text("[data-verdict=altered]")).contains("DerbyRound.rolls[1] is 10");
        }
    }

    /** The same game from its opening, by the true rules, once the organiser knows every secret. */
    private static String playedAgain(long game, List<String> secrets) {
        club.restore();
        club.seatAndClose(game, secrets);
        club.reveal(game, secrets);
        assertThat(club.store.verifyAll().passed()).isTrue();
        return club.export(game);
    }

    private static List<Integer> winners(long game) {
        return ((Derby) club.table.match(game).game()).winners();
    }

    /** Opens the saved copy, gives it a file with each text, and returns the verdict. */
    private static String check(String... contents) throws IOException {
        Path[] files = new Path[contents.length];
        for (int i = 0; i < files.length; i++) {
            files[i] = Files.writeString(folder.resolve("file-" + i), contents[i]);
        }
        browser.open(copy.toUri());
        browser.find("#drop");
        choose(files);
        return browser.find("#report").getDomAttribute("data-verdict");
    }

    private static void choose(Path... files) {
        browser.all("#files")
                .get(0)
                .sendKeys(String.join(
                        "\n", Arrays.stream(files).map(Path::toString).toList()));
    }
}

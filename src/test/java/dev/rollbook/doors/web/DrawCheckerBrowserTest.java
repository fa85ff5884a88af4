package dev.rollbook.doors.web;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.draw.DrawTimes;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.Entrants;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Firefox;
import dev.rollbook.testing.ForgedExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A member with a saved copy of the checker and the announcement, against worked draws and a dishonest operator. */
class DrawCheckerBrowserTest extends InBrowser {
    private static final JsonNode WINTER = Cases.of("draws").get(1);
    private static final long ROUND = 30_662_982;
    private static final long LATER_ROUND = 30_662_990;
    private static final String CODE = WINTER.get("code").asString();
    private static final KeptName FRIEND = KeptName.of("f".repeat(32), "A friend");

    private static Path folder;
    private static Path copy;

    @BeforeAll
    static void saveACopy(@TempDir Path temporary) throws IOException {
        folder = temporary;
        copy = Files.writeString(
                folder.resolve("checker.html"),
                Site.shared().stranger.get("/check/download").body());
    }

    static List<JsonNode> workedDraws() {
        return Cases.of("draws");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("workedDraws")
    void aWorkedDrawIsFinishedFromItsSealedFileAndCheckedOnceItIsDrawn(JsonNode line) throws IOException {
        String source = line.get("source").asString();
        String value = line.get("value").asString();
        String kept = line.get("code").asString() + "\n" + value;
        DrawFile file = new DrawFile(line)
                .seal(source.startsWith("drand") ? Long.parseLong(source.replace("drand-quicknet:", "")) : 0);
        Map<Integer, String> names = line.get("entrants")
                .valueStream()
                .collect(toMap(
                        entrant -> entrant.get("number").asInt(),
                        entrant -> entrant.get("name").asString()));
        List<String> picks = line.get("picks")
                .valueStream()
                .map(pick -> names.get(pick.asInt()) + " no. " + pick)
                .toList();

        assertThat(check(file.export(), line.get("code").asString())).isEqualTo("partial");
        assertThat(picksShown()).isEmpty();
        assertThat(check(file.export(), kept)).isEqualTo("verified");
        assertThat(findings("note")).contains("draw.finished");
        assertThat(picksShown()).isEqualTo(picks);
        assertThat(check(file.give(new DrawCommand.Settle(value)).export(), kept))
                .isEqualTo("verified");
        assertThat(picksShown()).isEqualTo(picks);
    }

    @Test
    void everyRealRoundIsTakenAsARelayGivesIt() throws IOException {
        assertThat(BeaconRelay.QUICKNET.get("rounds")).hasSize(17).allSatisfy(round -> {
            DrawFile file = new DrawFile(WINTER).seal(round.get("round").asLong());
            assertThat(check(file.export(), round.toString())).isEqualTo("consistent");
            assertThat(findings("passed")).contains("draw.signed");
        });
    }

    @Test
    void noBentSignatureIsTakenFromAFileOrFromTheReader() throws IOException {
        assertThat(BeaconRelay.QUICKNET.get("mustFail")).hasSize(8).allSatisfy(bent -> {
            long round = bent.get("round").asLong();
            String signature = bent.get("signature").asString();
            UnaryOperator<String> bend = json -> json.replace(BeaconRelay.signatureOf(round), signature);

            assertThat(faults(new DrawFile(WINTER)
                            .drawBy(round)
                            .export()
                            .edit("Settle", bend)
                            .edit("Drawn", bend)))
                    .containsExactly("draw.bad-signature");
            assertThat(check(new DrawFile(WINTER).seal(round).export(), signature))
                    .isEqualTo("partial");
            assertThat(findings("unchecked")).contains("draw.value.not-signature");
            assertThat(picksShown()).isEmpty();
        });
    }

    @Test
    void aListThatIsChangedAndSealedAgainAgreesWithItselfButNotWithTheCode() throws IOException {
        List<DrawFile> others = List.of(
                new DrawFile(WINTER).enter(1, List.of(FRIEND)).drawBy(ROUND),
                new DrawFile(WINTER).give(new DrawCommand.Remove(2)).drawBy(ROUND),
                new DrawFile(withLastEntrant(last -> last.put("number", 99))).drawBy(ROUND),
                new DrawFile(withLastEntrant(last -> last.put("name", "A friend"))).drawBy(ROUND),
                new DrawFile(withLastEntrant(last -> last.put("tickets", 500))).drawBy(ROUND),
                new DrawFile(((ObjectNode) WINTER.deepCopy()).put("rule", "Be there")).drawBy(ROUND),
                new DrawFile(WINTER).drawBy(LATER_ROUND));

        assertThat(others).allSatisfy(other -> {
            assertThat(check(other.export())).isEqualTo("consistent");
            assertThat(faults(other.export(), CODE)).containsExactly("code.absent");
        });
        assertThat(faults(new DrawFile(WINTER).give(new DrawCommand.Cancel()).export(), CODE))
                .containsExactly("code.absent");
    }

    @Test
    void aRecordThatKeepsTheCodeAndChangesWhatItCoversIsCaught() throws IOException {
        UnaryOperator<String> moreTickets = json -> json.replace("\"tickets\":1", "\"tickets\":900");
        UnaryOperator<String> laterRound = json -> json.replace("" + ROUND, "" + LATER_ROUND);

        assertThat(faults(honest().export().edit("Enter", moreTickets).edit("Entered", moreTickets)))
                .containsExactly("rules.differs");
        assertThat(faults(honest().export().edit("Seal", laterRound).edit("Sealed", laterRound)))
                .containsExactly("rules.differs");
        assertThat(faults(honest().export().edit("Entered", json -> json.replace("\"first\":1", "\"first\":2"))))
                .containsExactly("rules.differs");
        assertThat(faults(honest().export().edit("Drawn", json -> json.replaceFirst("\\[(\\d+),(\\d+)", "[$2,$1"))))
                .containsExactly("rules.differs");
        assertThat(faults(honest().export().repeat("Enter", "Settle", json -> json)))
                .containsExactly("rules.refused");
        assertThat(faults(honest().export().repeat("Settle", "Settle", json -> json)))
                .containsExactly("rules.refused");
        assertThat(faults(honest().rename(1, "A friend").export(), CODE)).containsExactly("file.name");
    }

    @Test
    void aSealAfterTheRoundShowsInTheRecordOrInTheTimeThatTheVerdictGives() throws IOException {
        Instant out = BeaconRelay.timeOf(ROUND);
        assertThat(faults(new DrawFile(WINTER).at(out).drawBy(ROUND).export(), CODE))
                .containsExactly("draw.sealed-late");

        browser.driver().executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "America/St_Johns"));
        assertThat(check(honest().export(), CODE)).as("with the clock put back").isEqualTo("verified");
        assertThat(browser.text(".check-verdict"))
                .contains(CODE, "before " + DrawTimes.shown(out, ZoneId.of("America/St_Johns")));
    }

    @ParameterizedTest
    @EnumSource
    void anAnnouncementThatSaysOtherThanItsCodeIsCaught(Language language) throws IOException {
        Instant out = BeaconRelay.timeOf(ROUND);
        Entrants list = honest().draw().entrants();
        String code = language.text("draw.announce.code", CODE);
        Function<Instant, String> time =
                at -> language.text("draw.announce.time", DrawTimes.shown(at, ZoneId.of("Asia/Seoul")));
        LongFunction<String> source = round -> language.text("draw.announce.source", "drand-quicknet:" + round);
        IntFunction<String> counts = count -> language.text("draw.announce.counts", count, list.tickets(), 3, 2);

        assertThat(check(honest().export(), code, time.apply(out), source.apply(ROUND), counts.apply(list.count())))
                .isEqualTo("verified");
        assertThat(faults(
                        honest().export(),
                        code,
                        time.apply(out.plusSeconds(600)),
                        source.apply(LATER_ROUND),
                        counts.apply(2)))
                .containsExactly("draw.announced.source", "draw.announced.time", "draw.announced.counts");
    }

    @Test
    void aPassAndAForgottenNameAreShownForWhatTheyAre() throws IOException {
        int first = WINTER.at("/picks/0").asInt();
        DrawFile file =
                honest().give(new DrawCommand.Pass(first, "<b>No reply")).rename(1, null);

        assertThat(check(file.export(), CODE)).isEqualTo("verified");
        assertThat(browser.text(".check-verdict")).contains("1 entry with 3 tickets has no name");
        assertThat(picksShown().get(0))
                .contains("no. " + first, "organiser's word: <b>No reply", "(no. " + WINTER.at("/picks/3") + ")");
        assertThat(faults(file.export()
                        .edit(
                                "Passed",
                                json -> json.replaceFirst(
                                        "\"alternate\":\\d+", "\"alternate\":" + WINTER.at("/picks/4")))))
                .containsExactly("rules.differs");
        assertThat(faults(file.export().repeat("Pass", "Pass", json -> json))).containsExactly("rules.refused");
    }

    @Test
    void aMemberFindsTheirNameInTheLongestList() throws IOException {
        DrawFile file = new DrawFile(WINTER);
        int first = file.draw().entrants().lastNumber() + 1;
        file.enter(
                7,
                IntStream.rangeClosed(first, 50_000)
                        .mapToObj(number -> KeptName.of("a".repeat(32), "회원 " + number))
                        .toList());

        assertThat(check(file.drawBy(ROUND).export(), file.draw().seal().code()))
                .isEqualTo("verified");
        browser.type(".check-search input", "회원49999");
        browser.awaitText(".check-found", "회원 49999 no. 49999 · 7 tickets");
    }

    @Test
    void theSavedCopyVerifiesTheBeaconInFirefox() throws IOException {
        try (Firefox firefox = new Firefox(folder.resolve("firefox"))) {
            firefox.open(copy.toUri());
            firefox.choose(
                    "#inputs:not([hidden]) #files",
                    Files.writeString(
                            folder.resolve("draw.jsonl"), honest().export().text()),
                    Files.writeString(folder.resolve("code.txt"), CODE));
            assertThat(firefox.text("[data-verdict=verified]"))
                    .contains(
                            "signature of round " + ROUND,
                            DrawTimes.shown(BeaconRelay.timeOf(ROUND), ZoneId.systemDefault()));
        }
    }

    private static DrawFile honest() {
        return new DrawFile(WINTER).drawBy(ROUND);
    }

    private static JsonNode withLastEntrant(Consumer<ObjectNode> change) {
        JsonNode line = WINTER.deepCopy();
        change.accept((ObjectNode) line.get("entrants").get(line.get("entrants").size() - 1));
        return line;
    }

    /** The verdict on a file, with these lines beside it. */
    private static String check(ForgedExport export, String... kept) throws IOException {
        Path file = Files.writeString(folder.resolve("draw.jsonl"), export.text());
        Path beside = Files.writeString(folder.resolve("kept.txt"), String.join("\r\n", kept));
        browser.open(copy.toUri());
        browser.find("#drop");
        browser.all("#files").get(0).sendKeys(file + "\n" + beside);
        return browser.find("#report").getDomAttribute("data-verdict");
    }

    /** What fails. No result may be shown beside it. */
    private static List<String> faults(ForgedExport export, String... kept) throws IOException {
        assertThat(check(export, kept)).isEqualTo("altered");
        assertThat(browser.all(".check-result")).isEmpty();
        return findings("failed");
    }

    private static List<String> picksShown() {
        return texts(".check-result li").stream()
                .map(line ->
                        line.replaceAll("\\s+", " ").replaceFirst(".*?: ", "").strip())
                .toList();
    }
}

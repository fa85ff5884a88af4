package dev.rollbook.doors.web;

import static dev.rollbook.doors.web.Club.SECRETS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.games.derby.rules.Derby;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.ForgedExport;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The checker's modules as a match's page imports them, against worked cases and against the server's own rules. */
class CheckRulesBrowserTest extends InBrowser {
    private static final String PLAY_A_CASE = """
            const {diceOf, mix, pledgeOf} = await import('/assets/js/check/hashes.js');
            const [line, kit] = given;
            const key = mix(line.seed, line.secrets);
            const game = (await import(`/assets/games/${line.type}/check.js`)).start(diceOf(key), line.secrets.length);
            if (line.type === 'derby') {
              const events = game.play('RunDerby', line, 0);
              const {distances} = events.findLast(({type}) => type === 'DerbyRound').payload;
              const extraRounds = events.filter(({type}) => type === 'ExtraRound').length;
              return {key, firstPledge: pledgeOf(line.secrets[0]), distances, extraRounds, winners: game.winners()};
            }
            game.play('StartDuel', {kit}, 0);
            line.teams.forEach((team, at) => game.play('LineUp',
              {seat: at + 1, team: team.map(([pokemon, weapon]) => ({pokemon, weapon}))}, at + 1));
            const turns = line.turns.map(({moves}, turn) => {
              const {blows, hp} = moves
                .flatMap(([move, item], at) => game.play('Choose', {seat: at + 1, turn: turn + 1, move, item}, at + 1))
                .find(({type}) => type === 'TurnPlayed').payload;
              return {moves, damage: blows.map(({damage}) => damage), hp};
            });
            return {key, turns, winner: game.winners()[0] ?? 0};
            """;

    private static Club club;
    private static Site withHoard;

    /** The scripts are served from another store, since a server would keep the club's deadlines before the test. */
    @BeforeAll
    static void openTheClub(@TempDir Path home, @TempDir Path served) {
        PlugIns.installTestGames(served, "hoard", "riddle");
        PlugIns.installTestGames(home, "hoard", "riddle");
        club = new Club(home);
        withHoard = new Site(TestStore.in(served), Site.NO_LIMITS);
    }

    @AfterAll
    static void closeTheClub() {
        withHoard.close();
        withHoard.store.close();
        club.close();
    }

    @BeforeEach
    void visitAPage() {
        browser.open(withHoard.server.url());
    }

    @Test
    void everyWorkedCaseComesOutAsTheModelSays() {
        JsonNode catalogue = site.stranger.get("/api/v1/catalogue").json();

        assertThat(Cases.of("matches")).hasSize(10).allSatisfy(line -> {
            JsonNode given = run(PLAY_A_CASE, line, catalogue);
            assertThat(given)
                    .isEqualTo(((ObjectNode) line.deepCopy())
                            .without(List.of("type", "seed", "secrets", "rounds", "prizes", "teams")));
        });
    }

    @Test
    void racesThatAreSteppedOrForkedAreChecked() {
        long race = club.store.steppedRace(club.member(1), "a,b,c", 5, null).number();
        club.store.advance(club.member(1), race, 2);
        assertThat(outcome(race, "race")).isEqualTo("verified unfinished []");

        List<String> winners =
                club.store.advance(club.member(1), race, 9).state().winners();
        assertThat(outcome(race, "race")).isEqualTo("verified won " + Json.MAPPER.writeValueAsString(winners));
        assertThat(fault(race, "race", "RoundPlayed", json -> json.replace("\"positions\":[", "\"positions\":[1,")))
                .isEqualTo("rules.differs");

        club.store.get(Preferences.class).set("player", "member-1");
        long fork = TestShell.english(club.store)
                .run("fork", "" + race, "--at", "1", "--json")
                .succeeded()
                .json()
                .get("game")
                .asLong();
        JsonNode report = check(club.export(fork), Map.of(), "race");
        assertThat(report.get("verdict").asString()).isEqualTo("verified");
        assertThat(report.at("/games/0/dice/0/key").asString()).isEqualTo("seed.forked");
    }

    @Test
    void aFullTableWithEveryPlaceDecidedIsChecked() {
        List<String> secrets =
                IntStream.range(0, 100).mapToObj(seat -> "secret " + seat).toList();
        long game = club.table.open(club.organiser(), "derby", Map.of("prizes", 100), null);
        club.seat(game, secrets);
        String closing = club.store.get(Games.class).record(game).receipt();
        club.reveal(game, secrets);

        JsonNode report = check(
                club.export(game),
                Map.of(
                        "pledge",
                        Seat.pledgeOf("secret 99"),
                        "closingReceipt",
                        closing,
                        "receipts",
                        List.of(club.receipt(game)),
                        "keys",
                        List.of(club.key())),
                "derby");

        assertThat(report.get("verdict").asString()).isEqualTo("verified");
        assertThat(report.at("/findings/0").toString()).contains("own.fair\"", "[100]");
        assertThat(report.at("/games/0/winners"))
                .isEqualTo(
                        Json.MAPPER.valueToTree(((Derby) club.table.match(game).game()).winners()));
    }

    @Test
    void aReceiptFromBeforeTheClosingDoesNotPassForTheClosingOne() {
        long game = club.openDraw(null);
        String early = club.store.get(Games.class).record(game).receipt();
        club.seatAndClose(game, SECRETS);
        club.reveal(game, SECRETS);
        String pledge = Seat.pledgeOf(SECRETS.get(0));

        assertThat(check(club.export(game), Map.of("pledge", pledge, "closingReceipt", early), "derby")
                        .findValuesAsString("key"))
                .contains("own.not-closing")
                .doesNotContain("own.fair");
        assertThat(check(club.export(game), Map.of("pledge", pledge, "receipts", List.of(early)), "derby")
                        .findValuesAsString("key"))
                .contains("own.no-closing");
    }

    @Test
    void leavingRemovingCancellingAndClosingByTheClockAreChecked() {
        Matches matches = club.store.get(Matches.class);
        String closesAt =
                club.store.get(TestClock.class).instant().plusMillis(90_500).toString();
        long game = club.table.open(club.organiser(), "derby", Map.of("closesAt", closesAt), null);
        club.seat(game, SECRETS);
        matches.leave(club.member(1), game, null, Guard.NONE);
        matches.leave(club.organiser(), game, 1, Guard.NONE);
        club.letTheDeadlinePass(game);
        long cancelled = club.openDraw(null);
        matches.cancel(club.organiser(), cancelled, Guard.NONE);
        UnaryOperator<String> byAMember = json -> json.replace(
                club.organiser().id().toString(), club.member(3).id().toString());

        assertThat(outcome(game, "derby")).isEqualTo("verified too-few []");
        assertThat(outcome(cancelled, "derby")).isEqualTo("verified cancelled []");
        assertThat(fault(cancelled, "derby", "CancelMatch", byAMember)).isEqualTo("table.not-host");
        assertThat(fault(
                        game,
                        "derby",
                        "LeaveMatch",
                        json -> json.replaceFirst(
                                club.member(1).id().toString(),
                                club.member(3).id().toString())))
                .isEqualTo("table.not-host");
    }

    @Test
    void aDuelAgainstTheBotIsCheckedToItsEndAndWithoutItsRulesInPart() {
        long game = club.table.open(club.member(1), "duel", Map.of("bot", true), null);
        club.table.join(club.member(1), game, "secret");
        var kept = Map.of(
                "pledge",
                Seat.pledgeOf("secret"),
                "closingReceipt",
                club.store.get(Games.class).record(game).receipt());
        club.table.reveal(club.member(1), game, "secret");
        club.table.move(club.member(1), game, "line-up", Map.of("team", Tabletop.TEAM));
        club.table.move(club.member(1), game, "strike", Map.of("item", "snowball"));
        while (!club.table.match(game).isOver()) {
            club.table.move(club.member(1), game, "smash", Map.of());
        }

        assertThat(outcome(game, "duel")).matches("verified (won \\[[12]]|draw \\[])");
        assertThat(outcome(game, null)).isEqualTo("partial unchecked []");
        assertThat(check(club.export(game), kept, null).findValuesAsString("key"))
                .contains("own.revealed")
                .doesNotContain("own.fair", "dice.secrets");
        assertThat(check(club.export(game), Map.of(), "duel").findValuesAsString("key"))
                .contains("dice.unpledged", "dice.operator-sees");
        assertThat(fault(game, "duel", "TurnPlayed", json -> json.replaceFirst("\"roll\":\\d", "\"roll\":6")))
                .isEqualTo("rules.differs");
        assertThat(fault(game, "duel", "DuelEnded", json -> "{\"winner\":3}")).isEqualTo("rules.differs");
        assertThat(fault(game, "duel", "PlayMove", json -> "null")).isEqualTo("rules.refused");
    }

    @Test
    void aTimeoutCountsOnlyAfterItsDeadlineAndAgainstTheSeatThatWasLate() {
        long game = club.table.duel(club.member(1), club.member(2));
        club.table.move(club.member(2), game, "guard", Map.of());
        TestClock clock = club.store.get(TestClock.class);
        club.stopTheServer(game, Duration.ofMillis(100_250));
        club.letTheDeadlinePass(game);
        UnaryOperator<String> sooner = json -> json.replace(
                clock.instant().toString(), clock.instant().minusMillis(1).toString());

        assertThat(club.export(game)).contains("Postpone");
        assertThat(outcome(game, "duel")).isEqualTo("partial timeout [2]");
        assertThat(outcome(game, null)).isEqualTo("partial unchecked []");
        assertThat(fault(game, "duel", "TimeOut", sooner)).isEqualTo("table.early");
        assertThat(fault(game, null, "TimeOut", sooner)).isEqualTo("table.early");
        assertThat(fault(game, "duel", "MatchEnded", json -> json.replace("[1]", "[2]")))
                .isEqualTo("rules.differs");
        assertThat(fault(game, "duel", "PlayMove", json -> json.replace("\"seat\":1", "\"seat\":2")))
                .isEqualTo("table.other-seat");
        assertThat(fault(
                        game,
                        null,
                        "PlayMove",
                        json -> json.replace(
                                club.member(1).id().toString(),
                                club.organiser().id().toString())))
                .isEqualTo("table.no-seat");
    }

    @Test
    void aDuelThatIsResignedOrVoidIsChecked() {
        long resigned = club.table.duel(club.member(1), club.member(2));
        club.table.move(club.member(2), resigned, "resign", Map.of());
        long deserted = club.table.duel(club.member(1), club.member(2));
        club.letTheDeadlinePass(deserted);

        assertThat(outcome(resigned, "duel")).isEqualTo("partial resigned [1]");
        assertThat(outcome(deserted, "duel")).isEqualTo("partial void []");
        assertThat(check(club.export(deserted), Map.of(), "duel").findValuesAsString("key"))
                .contains("dice.no-secret");
    }

    @Test
    void randomMatchesWithEveryWayOfLeavingComeOutAsOnTheServer() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 48; seed++) {
            long game = club.hoardAtRandom(seed);
            HostedMatch<?> played =
                    HostedMatch.of(club.store.get(Games.class).load(game)).orElseThrow();
            List<Integer> winners = played.placing().winners();
            String ending = played.match().ending().id().replace("played", winners.isEmpty() ? "draw" : "won");

            assertThat(outcome(game, "hoard"))
                    .as("seed %d", seed)
                    .isEqualTo("partial " + ending + " " + Json.MAPPER.writeValueAsString(winners));
            assertThat(outcome(game, null)).as("seed %d", seed).isEqualTo("partial unchecked []");
            seen.add(ending);
            club.store.get(Games.class).record(game).events().forEach(event -> seen.add(event.type()));
        }
        assertThat(seen).contains("won", "resigned", "timeout", "deserted", "SeatsOut", "TurnMissed", "BanksSet");
    }

    @Test
    void aSeatIsNotPutOutOrChargedButByTheRules() {
        long game = club.hoard(3, Map.of("seats", 3, "bankSeconds", 30));
        club.table.move(club.member(3), game, "resign", Map.of());
        club.letTheDeadlinePass(game);
        UnaryOperator<String> sooner = json -> json.replace(
                club.store.get(TestClock.class).instant().toString(),
                club.store.get(TestClock.class).instant().minusMillis(1).toString());

        for (String rules : Arrays.asList("hoard", null)) {
            assertThat(fault(game, rules, "TimeOut", sooner)).isEqualTo("table.early");
            assertThat(fault(game, rules, "SeatsOut", json -> json.replace("[3]", "[2]")))
                    .startsWith("rules.");
            assertThat(fault(game, rules, "BanksSet", json -> json.replaceFirst("30000", "1000")))
                    .isEqualTo("rules.differs");
        }
        assertThat(fault(game, "hoard", "Dealt", json -> json.replace("hand2x", "hand2x1")))
                .isEqualTo("rules.differs");
    }

    @Test
    void reservedSeatsAreCheckedWhenTakenDeclinedOrLeftEmpty() {
        Matches matches = club.store.get(Matches.class);
        List<Long> games = Stream.generate(() -> matches.arrange(
                                UUID.randomUUID(),
                                club.store.get(GameTypes.class).table("duel").orElseThrow(),
                                Map.of(
                                        "closesAt",
                                        club.store
                                                .get(TestClock.class)
                                                .instant()
                                                .plusSeconds(60)
                                                .toString()),
                                List.of(club.member(1).id(), club.member(2).id()))
                        .number())
                .limit(3)
                .toList();
        games.forEach(game -> matches.join(club.member(2), game, null, null, Guard.NONE));
        matches.join(club.member(1), games.get(0), null, null, Guard.NONE);
        club.table.move(club.member(1), games.get(0), "resign", Map.of());
        matches.decline(club.member(1), games.get(1), Guard.NONE);
        club.letTheDeadlinePass(games.get(2));

        assertThat(games.stream().map(game -> outcome(game, "duel")))
                .containsExactly("partial resigned [2]", "verified declined []", "verified no-show []");
        assertThat(fault(
                        games.get(2),
                        "duel",
                        "JoinMatch",
                        json -> json.replace(
                                club.member(2).id().toString(),
                                club.member(3).id().toString())))
                .isEqualTo("table.reserved");
    }

    private static String outcome(long game, String rules) {
        JsonNode report = check(club.export(game), Map.of(), rules);
        assertThat(report.findValuesAsString("state")).as(report.toString()).doesNotContain("failed");
        return report.get("verdict").asString() + " "
                + report.at("/games/0/outcome").asString() + " " + report.at("/games/0/winners");
    }

    /** What is found once a payload is changed and the chain recomputed. */
    private static String fault(long game, String rules, String type, UnaryOperator<String> change) {
        JsonNode report =
                check(new ForgedExport(club.export(game)).edit(type, change).text(), Map.of(), rules);
        JsonNode findings = report.at("/games/0/findings");
        assertThat(report.get("verdict").asString()).isEqualTo("altered");
        return findings.get(findings.size() - 1).get("key").asString();
    }

    /** Each report is also drawn, which fails if a finding has no text. */
    private static JsonNode check(String export, Map<String, ?> kept, String rules) {
        return run("""
                const {checkMatch, showReport} = await import('/assets/js/check/match.js');
                const report = await checkMatch(...given);
                showReport(document.createElement('div'), report);
                return report;
                """, export, kept, rules == null ? null : "/assets/games/" + rules + "/check.js");
    }

    private static JsonNode run(String body, Object... given) {
        String script = "return (async (given) => {%s})(JSON.parse(arguments[0])).then(JSON.stringify)".formatted(body);
        return Json.MAPPER.readTree(
                (String) browser.driver().executeScript(script, Json.MAPPER.writeValueAsString(given)));
    }
}

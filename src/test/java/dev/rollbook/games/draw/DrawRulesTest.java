package dev.rollbook.games.draw;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rollbook.engine.Sha256;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawCommand.Cancel;
import dev.rollbook.games.draw.rules.DrawCommand.Enter;
import dev.rollbook.games.draw.rules.DrawCommand.Open;
import dev.rollbook.games.draw.rules.DrawCommand.Pass;
import dev.rollbook.games.draw.rules.DrawCommand.Remove;
import dev.rollbook.games.draw.rules.DrawCommand.Seal;
import dev.rollbook.games.draw.rules.DrawCommand.Settle;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.DrawTerms;
import dev.rollbook.games.draw.rules.Entry;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.games.draw.rules.Quicknet;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Scenario;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class DrawRulesTest {

    private static final PublicNumbers DICE = new PublicNumbers(20, 6, "Twenty dice");
    private static final String ROLLED = "3,1,6,6,2,5,4,1,1,3,2,2,6,4,5,1,3,6,2,4";

    static List<JsonNode> workedDraws() {
        return Cases.of("draws");
    }

    static Stream<JsonNode> realRounds() {
        return BeaconRelay.QUICKNET.get("rounds").valueStream();
    }

    static Stream<JsonNode> badSignatures() {
        return BeaconRelay.QUICKNET.get("mustFail").valueStream();
    }

    @ParameterizedTest
    @MethodSource("workedDraws")
    void aWorkedDrawHasItsEntriesCodeAndPicks(JsonNode worked) {
        String[] source = worked.get("source").asString().split(":", 4);
        PublicNumbers numbers = source.length == 2
                ? null
                : new PublicNumbers(Integer.parseInt(source[1]), Integer.parseInt(source[2]), source[3]);
        DrawTerms terms = new DrawTerms(
                worked.get("title").asString(),
                Cases.strings(worked.get("prizes")),
                worked.get("alternates").asInt(),
                worked.get("rule").asString(),
                numbers,
                false,
                null,
                null);
        var draw = Scenario.of(DrawRules.V1, "unused").given(new Open(terms, List.of()));
        for (JsonNode entrant : worked.get("entrants")) {
            for (int gone = draw.state().entrants().lastNumber() + 1;
                    gone < entrant.get("number").asInt();
                    gone++) {
                draw.given(new Enter(entries(1))).given(new Remove(gone));
            }
            String entry = KeptName.of(
                            entrant.get("salt").asString(), entrant.get("name").asString())
                    .entry();
            assertThat(entry).isEqualTo(entrant.get("entry").asString());
            draw.given(new Enter(List.of(new Entry(entry, entrant.get("tickets").asInt()))));
        }

        assertThat(draw.when(new Seal(numbers == null ? Long.valueOf(source[1]) : null)))
                .containsExactly(new DrawEvent.Sealed(
                        worked.get("source").asString(), worked.get("code").asString()));
        assertThat(draw.given(new Settle(worked.get("value").asString()))
                        .state()
                        .picks())
                .isEqualTo(
                        worked.get("picks").valueStream().map(JsonNode::asInt).toList());
    }

    @ParameterizedTest
    @MethodSource("realRounds")
    void aRealRoundSettlesItsDraw(JsonNode real) {
        long round = real.get("round").asLong();

        var draw = open(null, 1, 0, 1, 1)
                .given(new Seal(round))
                .given(new Settle(real.get("signature").asString()));

        assertThat(draw.state().phase()).isEqualTo(DrawPhase.DRAWN);
        assertThat(Quicknet.timeOf(round)).isEqualTo(BeaconRelay.timeOf(round));
        assertThat(Quicknet.firstRoundFrom(Quicknet.timeOf(round))).isEqualTo(round);
        assertThat(Quicknet.firstRoundFrom(Quicknet.timeOf(round).plusMillis(1)))
                .isEqualTo(round + 1);
    }

    @ParameterizedTest
    @MethodSource("badSignatures")
    void aBentSignatureSettlesNothing(JsonNode bent) {
        open(null, 1, 0, 1, 1)
                .given(new Seal(bent.get("round").asLong()))
                .refuses(new Settle(bent.get("signature").asString()), "draw.bad-signature");
    }

    @Test
    void aSignatureHasOneSpelling() {
        String real = BeaconRelay.signatureOf(1000);
        var draw = open(null, 1, 0, 1, 1).given(new Seal(1000L));

        for (String other :
                List.of(real.toUpperCase(Locale.ROOT), real + "00", real.substring(2), " " + real, "", "zz")) {
            draw.refuses(new Settle(other), "draw.bad-signature");
        }
    }

    @Test
    void overManyValuesWinsFollowTickets() {
        int[] tickets = {1, 2, 3, 4, 10, 30};
        Draw sealed = open(DICE, 2, 0, tickets).given(new Seal(null)).state();
        Random dice = new Random(17);
        int draws = 20_000;
        int[] first = new int[tickets.length];
        int[] second = new int[tickets.length];

        for (int i = 0; i < draws; i++) {
            String value = dice.ints(20, 1, 7).mapToObj(String::valueOf).collect(joining(","));
            List<Integer> picks = DrawRules.drawn(sealed, value).picks();
            first[picks.get(0) - 1]++;
            second[picks.get(1) - 1]++;
        }

        for (int i = 0; i < tickets.length; i++) {
            int me = i;
            double afterAnother = IntStream.range(0, tickets.length)
                    .filter(other -> other != me)
                    .mapToDouble(other -> tickets[other] / 50.0 * tickets[me] / (50 - tickets[other]))
                    .sum();
            assertWithinFourSigma(first[i], draws, tickets[i] / 50.0);
            assertWithinFourSigma(second[i], draws, afterAnother);
        }
    }

    @Test
    void nothingChangesOnceItIsSealed() {
        var draw = open(DICE, 1, 0, 1, 1).given(new Seal(null));

        for (DrawCommand late : List.of(
                new Enter(entries(1)),
                new Remove(1),
                new Cancel(),
                new Seal(null),
                new Open(draw.state().terms(), List.of()))) {
            draw.refuses(late, "draw.not-open");
        }
        draw.refuses(new Pass(1, "Away"), "draw.not-drawn");
        draw.given(new Settle(ROLLED)).refuses(new Settle(ROLLED), "draw.not-sealed");
    }

    @Test
    void alternatesTakePrizesInTheOrderOfThePassesUntilTheyRunOut() {
        var draw = open(DICE, 2, 2, 1, 1, 1, 1, 1).given(new Seal(null)).given(new Settle(ROLLED));
        List<Integer> picks = draw.state().picks();
        draw.refuses(new Pass(picks.get(2), "An alternate"), "draw.holds-no-prize");
        draw.refuses(new Pass(picks.get(0), ""), "draw.reason.empty");

        assertThat(draw.given(new Pass(picks.get(1), "Away")).state().holders())
                .containsExactly(picks.get(0), picks.get(2));
        assertThat(draw.given(new Pass(picks.get(2), "Away")).state().holders())
                .containsExactly(picks.get(0), picks.get(3));
        assertThat(draw.given(new Pass(picks.get(0), "Away")).state().holders()).containsExactly(0, picks.get(3));
        draw.refuses(new Pass(0, "Nobody"), "draw.holds-no-prize");
        assertThat(draw.state().picks()).isEqualTo(picks);
    }

    @Test
    void numbersAreTakenAsPeopleTypeThemAndHashedInOneForm() {
        PublicNumbers lottery = new PublicNumbers(6, 45, "Saturday");
        var draw = open(lottery, 1, 0, 1).given(new Seal(null));

        assertThat(lottery.valueOf(" 04, 11 ２３\t30,41,45 ")).isEqualTo("4,11,23,30,41,45");
        for (String first : List.of("+4", "-4", "4.0", "0", "46", "x", "99999999999999999999")) {
            draw.refuses(new Settle(first + ",11,23,30,41,45"), "draw.numbers.bad");
        }
        draw.refuses(new Settle("4,11,23,30,41"), "draw.numbers.count");
        draw.refuses(new Settle("04,11,23,30,41,45"), "draw.numbers.form");
    }

    @Test
    void aSourceWithFewOutcomesIsRefused() {
        var draw = Scenario.of(DrawRules.V1, "unused");

        draw.refuses(new Open(terms(new PublicNumbers(31, 2, "Coins"), 1, 0), List.of()), "draw.numbers.too-few");
        draw.refuses(new Open(terms(new PublicNumbers(41, 6, "Dice"), 1, 0), List.of()), "draw.numbers.range");
        assertThat(draw.when(new Open(terms(new PublicNumbers(32, 2, "Coins"), 1, 0), List.of())))
                .hasSize(1);
    }

    @Test
    void theLimitsHold() {
        Scenario.of(DrawRules.V1, "unused").refuses(new Open(terms(null, 999, 2), List.of()), "draw.too-many-picks");
        var draw = open(null, 1, 0);
        draw.refuses(new Seal(1L), "draw.nobody-in");
        draw.refuses(new Enter(entries(0)), "draw.bad-tickets");
        draw.refuses(new Enter(entries(1_000_001)), "draw.bad-tickets");
        draw.refuses(new Enter(Collections.nCopies(1001, entries(1_000_000).get(0))), "draw.too-many-tickets");
        draw.given(new Enter(Collections.nCopies(50_000, entries(1).get(0))));
        draw.refuses(new Enter(entries(1)), "draw.too-many-entrants");
        draw.given(new Remove(257)).refuses(new Remove(257), "draw.no-such-entrant");
        draw.refuses(new Seal(null), "draw.bad-round");

        assertThat(draw.when(new Enter(entries(1)))).containsExactly(new DrawEvent.Entered(50_001, entries(1)));
    }

    private static void assertWithinFourSigma(int wins, int draws, double chance) {
        assertThat((double) wins).isCloseTo(draws * chance, within(4 * Math.sqrt(draws * chance * (1 - chance))));
    }

    private static Scenario<Draw, DrawCommand, DrawEvent> open(
            PublicNumbers numbers, int prizes, int alternates, int... tickets) {
        return Scenario.of(DrawRules.V1, "unused")
                .given(new Open(terms(numbers, prizes, alternates), entries(tickets)));
    }

    private static DrawTerms terms(PublicNumbers numbers, int prizes, int alternates) {
        return new DrawTerms("Raffle", Collections.nCopies(prizes, "Mug"), alternates, "", numbers, false, null, null);
    }

    private static List<Entry> entries(int... tickets) {
        return IntStream.range(0, tickets.length)
                .mapToObj(at -> new Entry(Sha256.of("entrant " + at), tickets[at]))
                .toList();
    }
}

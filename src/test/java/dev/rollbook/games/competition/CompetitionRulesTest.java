package dev.rollbook.games.competition;

import static dev.rollbook.games.competition.Rounds.AT;
import static dev.rollbook.games.competition.Rounds.id;
import static dev.rollbook.games.competition.Rounds.seed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionTable;
import dev.rollbook.games.competition.rules.CompetitionTerms.Format;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CompetitionRulesTest {

    @Test
    void inALeagueOfAnySizeEveryoneMeetsOnceALegAndPlaysOnceARound() {
        for (int entrants = 2; entrants <= 256; entrants++) {
            for (int legs = 1; legs <= (entrants <= 32 ? 4 : 1); legs++) {
                checkLeague(entrants, legs);
            }
        }
    }

    private static void checkLeague(int entrants, int legs) {
        List<List<Fixture>> rounds = new Rounds(Format.LEAGUE, entrants, legs)
                .started()
                .state()
                .schedule()
                .rounds();
        int[] lead = new int[entrants];
        int perLeg = rounds.size() / legs;
        for (int leg = 0; leg < legs; leg++) {
            BitSet met = new BitSet();
            int meetings = 0;
            for (List<Fixture> round : rounds.subList(leg * perLeg, (leg + 1) * perLeg)) {
                int[] present = round.stream()
                        .flatMap(one -> one.players().stream())
                        .mapToInt(Rounds::seed)
                        .sorted()
                        .toArray();
                assertThat(Arrays.equals(present, IntStream.range(0, entrants).toArray()))
                        .as("a round of %d", entrants)
                        .isTrue();
                for (Fixture one :
                        round.stream().filter(any -> any.second() != null).toList()) {
                    met.set(Math.min(seed(one.first()), seed(one.second())) * 256
                            + Math.max(seed(one.first()), seed(one.second())));
                    meetings++;
                    lead[seed(one.first())]++;
                    lead[seed(one.second())]--;
                }
            }
            assertThat(meetings).isEqualTo(met.cardinality()).isEqualTo(entrants * (entrants - 1) / 2);
        }
        assertThat(Arrays.stream(lead).map(Math::abs).max())
                .as("first seats less second, of %d", entrants)
                .hasValue(legs * (entrants - 1) % 2);
    }

    @Test
    @Tag("tools")
    void everyBracketAgreesWithBracketsManager() throws Exception {
        Process node = new ProcessBuilder("sh", "-c", ".ci/js/install >&2 && node .ci/js/brackets.js")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> theirs = node.inputReader().lines().toList();

        assertThat(theirs).hasSize(255);
        for (int entrants = 2; entrants <= 256; entrants++) {
            Rounds cup = new Rounds(Format.KNOCKOUT, entrants, 1)
                    .started()
                    .playedOut(
                            (one, other) -> (one < other) == ((one + other) % 3 > 0) ? Outcome.FIRST : Outcome.SECOND);
            assertThat(cup.pairs()).isEqualTo(theirs.get(entrants - 2));
        }
    }

    @Test
    void aCupOfSixGivesTheBestTwoAByeAndADrawIsPlayedAgainTwiceWithTheSeatsTurned() {
        Rounds cup = new Rounds(Format.KNOCKOUT, 6, 1).started();
        assertThat(cup.pairs()).isEqualTo("0:-1 3:4 1:-1 2:5");

        cup.end(2, "played", Outcome.DRAW, AT.plusSeconds(3000));
        assertThat(cup.state().schedule().get(2).seats()).containsExactly(id(4), id(3));
        assertThat(cup.state().schedule().get(2).deadline()).isEqualTo(AT.plusSeconds(6600));
        cup.playedOut((one, other) -> one == 3 ? Outcome.DRAW : Outcome.SECOND);

        assertThat(cup.state().schedule().get(2).matches()).hasSize(3);
        assertThat(cup.pairs()).endsWith("0:3 1:5 3:5");
        assertThat(cup.ranks()).containsExactly("1. 3", "2. 5", "3. 0", "3. 1", "5. 2", "5. 4");
    }

    @Test
    void tiesGoByPointsAmongTheTiedThenByWinsAndThenShareTheRank() {
        assertThat(league(4, "0>2 0>3 1>0 1>2 3>1 2>3").ranks()).containsExactly("1. 1", "2. 0", "3. 2", "4. 3");
        // Seeds 0 and 1 have five points each and drew. Seed 0 drew every match.
        assertThat(league(6, "1>2 3>1 4>1").ranks()).containsSubsequence("1. 3", "1. 4", "3. 1", "4. 0");
        Rounds circle = league(3, "0>1 1>2 2>0");
        assertThat(circle.ranks()).containsExactly("1. 0", "1. 1", "1. 2");
        assertThat(circle.state().winners()).hasSize(3);
    }

    @Test
    void aMatchThatWasClosedBeforeItsDeadlineIsNoWalkover() {
        Rounds pair = new Rounds(Format.LEAGUE, 2, 1).started();
        pair.end(1, "no-show", Outcome.FIRST, AT.plusSeconds(3599));
        pair.end(1, "cancelled", Outcome.VOID, AT.plusSeconds(3599));
        assertThat(pair.state().waiting()).hasSize(1);

        pair.end(1, "no-show", Outcome.VOID, AT.plusSeconds(7199));
        assertThat(CompetitionTable.of(pair.state())).allMatch(row -> row.points() == 0 && row.lost() == 1);
    }

    @Test
    void theEntrantsAreLimited() {
        new Rounds(Format.KNOCKOUT, 256, 1).scenario.refuses(new CompetitionCommand.Join(id(256)), "competition.full");
        new Rounds(Format.LEAGUE, 128, 4).scenario.refuses(new CompetitionCommand.Join(id(128)), "competition.full");
        new Rounds(Format.LEAGUE, 1, 1)
                .scenario.refuses(new CompetitionCommand.Start(null, AT, null), "competition.too-few");
    }

    /** Whatever is not listed is drawn. */
    private static Rounds league(int entrants, String wins) {
        return new Rounds(Format.LEAGUE, entrants, 1)
                .started()
                .playedOut((one, other) -> wins.contains(one + ">" + other)
                        ? Outcome.FIRST
                        : wins.contains(other + ">" + one) ? Outcome.SECOND : Outcome.DRAW);
    }
}

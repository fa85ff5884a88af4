import dev.rollbook.engine.Move;
import dev.rollbook.engine.kit.TestTable;
import java.util.List;
import java.util.Map;

/** Run it with the API jar on the class path. A test that fails throws. */
public final class LiarsDiceTest {

    private static final Move CALL = Move.of("call");

    public static void main(String[] arguments) {
        aSeatSeesOnlyItsOwnDice();
        aBidHasToBeHigher();
        onesCountAndWhoeverIsWrongLosesADie();
        theOthersPlayOnWhenOneLeavesAndOneIsLate();
        System.out.println("Passed");
    }

    static void aSeatSeesOnlyItsOwnDice() {
        dealt().thenSees(2, state -> state.cup(2).dice().get(), List.of(4, 6))
                .thenSees(2, state -> state.cup(1).dice().isHidden(), true);
    }

    static void aBidHasToBeHigher() {
        dealt().thenRefuses(1, CALL, "liars-dice.no-bid")
                .when(1, bid(2, 4))
                .thenRefuses(2, bid(2, 3), "given.number")
                .when(2, bid(2, 5));
    }

    static void onesCountAndWhoeverIsWrongLosesADie() {
        dealt().when(1, bid(3, 4)).when(2, CALL).thenState(state -> state.cup(2).size(), 1);
        dealt().when(1, bid(4, 4)).when(2, CALL).thenState(state -> state.cup(1).size(), 1);
    }

    static void theOthersPlayOnWhenOneLeavesAndOneIsLate() {
        dealt().whenResigns(2)
                .thenAwaits(3)
                .whenLate(3)
                .whenLate(3)
                .thenPlaces(List.of(List.of(1), List.of(3), List.of(2)));
    }

    /** The hands are 1 4, 4 6 and 2 3. Rolls count from 0. */
    private static TestTable<LiarsDice.State, LiarsDice.Command, LiarsDice.Event> dealt() {
        return new TestTable<>(new LiarsDice(), 3).givenRolls(0, 3, 3, 5, 1, 2).whenStarted(Map.of("dice", 2));
    }

    private static Move bid(int count, int face) {
        return Move.of("bid").with("face", face).with("count", count);
    }
}

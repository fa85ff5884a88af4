import dev.rollbook.engine.Move;
import dev.rollbook.engine.kit.TestTable;
import java.util.List;

/** Run it with the API jar on the class path. A test that fails throws. */
public final class ConnectFourTest {

    public static void main(String[] arguments) {
        fourOnADiagonalWin();
        aRowDoesNotRunOverTheEdge();
        aFullColumnTakesNoDisc();
        theBotStopsAFour();
        System.out.println("Passed");
    }

    static void fourOnADiagonalWin() {
        after(1, 2, 2, 3, 3, 4, 3, 4, 4, 7)
                .when(1, drop(4))
                .then(new ConnectFour.Dropped(1, 4, List.of(17, 23, 29, 35)))
                .thenPlaces(List.of(List.of(1), List.of(2)));
    }

    static void aRowDoesNotRunOverTheEdge() {
        after(1, 6, 2, 7, 6, 4, 7).thenAwaits(2);
    }

    static void aFullColumnTakesNoDisc() {
        after(3, 3, 3, 3, 3, 3).thenRefuses(1, drop(3), "connect-four.full");
    }

    static void theBotStopsAFour() {
        after(1, 7, 1, 7, 1).whenBotMoves(2).then(new ConnectFour.Dropped(2, 1, List.of()));
    }

    private static TestTable<ConnectFour.State, ConnectFour.Command, ConnectFour.Event> after(int... columns) {
        var table = new TestTable<>(new ConnectFour()).whenStarted();
        for (int i = 0; i < columns.length; i++) {
            table.when(1 + i % 2, drop(columns[i]));
        }
        return table;
    }

    private static Move drop(int column) {
        return Move.of("drop").with("column", column);
    }
}

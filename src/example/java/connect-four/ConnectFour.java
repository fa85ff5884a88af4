import dev.rollbook.engine.*;
import java.util.*;
import java.util.stream.IntStream;

/** Two players drop discs, and four in a row win. It brings no bot: Rollbook's own searches these rules. */
public final class ConnectFour extends SimpleGame<ConnectFour.State, ConnectFour.Command, ConnectFour.Event> {

    private static final int COLUMNS = 7;
    private static final int ROWS = 6;
    private static final char EMPTY = '0';
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    private static final List<Move> DROPS = IntStream.rangeClosed(1, COLUMNS)
            .mapToObj(column -> Move.of("drop").with("column", column))
            .toList();

    public sealed interface Command {}

    record Start() implements Command {}

    record Drop(int seat, int column) implements Command {}

    public sealed interface Event {}

    record Started() implements Event {}

    /** {@code line} holds the cells that win, if this disc does. */
    record Dropped(int seat, int column, List<Integer> line) implements Event {}

    /** {@code cells} has a seat's number or 0 for each cell, row by row from the top. {@code last} was filled last. */
    public record State(int step, String cells, int last, List<Integer> line) implements GameState {
        public Status status() {
            return line.isEmpty() && step < COLUMNS * ROWS ? Status.PLAYING : Status.FINISHED;
        }

        int turn() {
            return 1 + step % 2;
        }

        /** The cell where a disc would come to rest, or a negative number if the column is full. */
        int landing(int column) {
            int cell = (ROWS - 1) * COLUMNS + column - 1;
            while (cell >= 0 && cells.charAt(cell) != EMPTY) {
                cell -= COLUMNS;
            }
            return cell;
        }

        boolean holds(int seat, int row, int column) {
            boolean onBoard = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
            return onBoard && cells.charAt(row * COLUMNS + column) == EMPTY + seat;
        }
    }

    public ConnectFour() {
        super("connect-four", Command.class, Event.class, new State(0, "0".repeat(COLUMNS * ROWS), -1, List.of()));
    }

    public Seats seats() {
        return Seats.exactly(2);
    }

    public Command start(Given options) {
        return new Start();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (!(command instanceof Drop drop)) {
            return List.of(new Started());
        }
        int cell = state.landing(drop.column());
        if (cell < 0) {
            throw Rejection.conflict("connect-four.full", drop.column());
        }
        return List.of(new Dropped(drop.seat(), drop.column(), lineThrough(state, drop.seat(), cell)));
    }

    private static List<Integer> lineThrough(State state, int seat, int cell) {
        for (int[] direction : DIRECTIONS) {
            int ahead = run(state, seat, cell, direction[0], direction[1]);
            int behind = run(state, seat, cell, -direction[0], -direction[1]);
            if (behind + 1 + ahead >= 4) {
                return IntStream.rangeClosed(-behind, ahead)
                        .mapToObj(i -> cell + i * (direction[0] * COLUMNS + direction[1]))
                        .toList();
            }
        }
        return List.of();
    }

    /** How many of the seat's discs follow the cell in one direction. */
    private static int run(State state, int seat, int cell, int down, int right) {
        int next = 1;
        while (state.holds(seat, cell / COLUMNS + next * down, cell % COLUMNS + next * right)) {
            next++;
        }
        return next - 1;
    }

    public State evolve(State state, Event event) {
        if (!(event instanceof Dropped dropped)) {
            return state;
        }
        int cell = state.landing(dropped.column());
        char[] cells = state.cells().toCharArray();
        cells[cell] = (char) (EMPTY + dropped.seat());
        return new State(state.step() + 1, new String(cells), cell, dropped.line());
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("drop", (state, seat, given) -> new Drop(seat, given.number("column", 1, COLUMNS)));
    }

    public List<Move> moves(State state, int seat) {
        return IntStream.range(0, COLUMNS)
                .filter(top -> seat == state.turn() && state.cells().charAt(top) == EMPTY)
                .mapToObj(DROPS::get)
                .toList();
    }

    public List<Score> scores(State state) {
        int winner = state.line().isEmpty() ? 0 : state.cells().charAt(state.last()) - EMPTY;
        return List.of(Score.of(1, winner == 1, 0), Score.of(2, winner == 2, 0));
    }

    public Optional<Ranking> ranking() {
        return Optional.of(Ranking.by(Ranking.Order.ELO));
    }

    public Teller<State, Event> teller() {
        return new Teller<>() {
            public List<String> tell(Words words, State before, Event event) {
                return event instanceof Dropped dropped
                        ? List.of(words.text("connect-four.dropped", Teller.seat(dropped.seat()), dropped.column()))
                        : List.of();
            }

            /** The board, for the shell. */
            public List<String> situation(Words words, State state) {
                String drawn =
                        state.cells().replace("0", " .").replace("1", " X").replace("2", " O");
                return Lists.with(List.of(drawn.split("(?<=\\G.{14})")), " 1 2 3 4 5 6 7");
            }
        };
    }
}

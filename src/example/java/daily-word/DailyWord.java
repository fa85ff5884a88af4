import dev.rollbook.engine.*;
import java.util.*;

/** Find the day's word in six tries. Each try marks its letters: in place, elsewhere in the word, or not in it. */
public final class DailyWord extends SimpleGame<DailyWord.State, DailyWord.Command, DailyWord.Event> {

    private static final int LETTERS = 5;
    private static final int TRIES = 6;
    private static final String ALL_IN_PLACE = "=".repeat(LETTERS);

    public sealed interface Command {}

    record Start() implements Command {}

    record Try(String word) implements Command {}

    public sealed interface Event {}

    record Chosen(Secret<String> answer) implements Event {}

    /** A mark is = for a letter in place, + for one that belongs elsewhere, and - for the rest. */
    record Tried(String word, String marks) implements Event {}

    record Missed(String answer) implements Event {}

    public record State(Secret<String> answer, List<Tried> tries) implements GameState {
        public Status status() {
            boolean found = tries.stream().anyMatch(tried -> tried.marks().equals(ALL_IN_PLACE));
            return found ? Status.CLEARED : tries.size() == TRIES ? Status.DEFEATED : Status.PLAYING;
        }

        public int step() {
            return tries.size();
        }
    }

    public DailyWord() {
        super("daily-word", Command.class, Event.class, new State(Secret.of(""), List.of()));
    }

    public boolean isDaily() {
        return true;
    }

    public Command start(Given options) {
        return new Start();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (!(command instanceof Try attempt)) {
            return List.of(new Chosen(Secret.of(WordList.ALL.get(dice.roll("answer", WordList.ALL.size())))));
        }
        String word = attempt.word();
        if (!word.matches("[a-z]{" + LETTERS + "}")) {
            throw new Rejection("daily-word.letters");
        }
        if (state.tries().stream().anyMatch(tried -> tried.word().equals(word))) {
            throw Rejection.conflict("daily-word.again", word);
        }
        Tried tried = new Tried(word, marks(word, state.answer().get()));
        return evolve(state, tried).status() == Status.DEFEATED
                ? List.of(tried, new Missed(state.answer().get()))
                : List.of(tried);
    }

    /** Each letter of the answer accounts for one mark, and a letter in place comes first. */
    private static String marks(String word, String answer) {
        char[] marks = "-".repeat(LETTERS).toCharArray();
        List<Character> unmatched = new ArrayList<>();
        for (int i = 0; i < LETTERS; i++) {
            if (word.charAt(i) == answer.charAt(i)) {
                marks[i] = '=';
            } else {
                unmatched.add(answer.charAt(i));
            }
        }
        for (int i = 0; i < LETTERS; i++) {
            if (marks[i] == '-' && unmatched.remove(Character.valueOf(word.charAt(i)))) {
                marks[i] = '+';
            }
        }
        return new String(marks);
    }

    public State evolve(State state, Event event) {
        if (event instanceof Tried tried) {
            return new State(state.answer(), Lists.with(state.tries(), tried));
        }
        return new State(
                event instanceof Chosen chosen
                        ? chosen.answer()
                        : state.answer().opened(),
                state.tries());
    }

    public boolean opensStep(Event event) {
        return !(event instanceof Missed);
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("try", (state, seat, given) -> new Try(given.text("word").toLowerCase(Locale.ROOT)));
    }

    /** Any five letters may be tried. The samples are for bots and for the check, and no player is sent them. */
    public List<Move> moves(State state, int seat) {
        List<String> untried = new ArrayList<>(WordList.ALL);
        state.tries().forEach(tried -> untried.remove(tried.word()));
        return List.of(Move.of("try").asking(Field.text("word", LETTERS, LETTERS, untried)));
    }

    public List<Score> scores(State state) {
        return state.isOver() ? List.of(Score.of(1, state.status() == Status.CLEARED, state.step())) : List.of();
    }

    public Optional<Ranking> ranking() {
        return Optional.of(Ranking.by(Ranking.Order.WINS_THEN_FEWEST_POINTS));
    }

    public String headline(State state) {
        return (state.status() == Status.DEFEATED ? "X" : state.step()) + "/" + TRIES;
    }
}

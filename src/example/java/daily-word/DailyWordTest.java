import dev.rollbook.engine.Move;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.kit.TestTable;
import java.util.List;

/** Run it with the API jar on the class path. A test that fails throws. */
public final class DailyWordTest {

    public static void main(String[] arguments) {
        aLetterIsMarkedAsOftenAsTheAnswerHasIt();
        aMistakeCostsNoTry();
        theAnswerIsHiddenUntilTheLastTryMisses();
        System.out.println("Passed");
    }

    static void aLetterIsMarkedAsOftenAsTheAnswerHasIt() {
        puzzle("apple")
                .when(1, word("puppy"))
                .then(new DailyWord.Tried("puppy", "+-=--"))
                .when(1, word("Apple"))
                .thenState(DailyWord.State::status, Status.CLEARED);
    }

    static void aMistakeCostsNoTry() {
        puzzle("apple")
                .when(1, word("lemon"))
                .thenRefuses(1, word("lemon"), "daily-word.again")
                .thenRefuses(1, word("pear"), "given.length")
                .thenRefuses(1, word("12345"), "daily-word.letters");
    }

    static void theAnswerIsHiddenUntilTheLastTryMisses() {
        var table = puzzle("zebra");
        List.of("acorn", "bench", "cloud", "daisy", "eagle").forEach(miss -> table.when(1, word(miss)));
        table.thenSees(1, state -> state.answer().isHidden(), true)
                .when(1, word("flute"))
                .then(new DailyWord.Tried("flute", "----+"), new DailyWord.Missed("zebra"));
    }

    private static TestTable<DailyWord.State, DailyWord.Command, DailyWord.Event> puzzle(String answer) {
        return new TestTable<>(new DailyWord())
                .givenRoll("answer", WordList.ALL.indexOf(answer))
                .whenStarted();
    }

    private static Move word(String word) {
        return Move.of("try").with("word", word);
    }
}

package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Printable;
import java.util.List;
import java.util.stream.Stream;
import org.jline.reader.Candidate;

/** Completions that are safe to print. */
public final class Candidates {

    private Candidates() {}

    public static List<Candidate> words(Stream<String> words) {
        return words.distinct().map(Printable::of).map(Candidate::new).toList();
    }

    public static Candidate described(String value, String description) {
        String printable = Printable.of(value);
        return new Candidate(printable, printable, null, Printable.of(description), null, null, true);
    }

    /** One that is completed without a space after it. */
    static Candidate unfinished(String start) {
        String printable = Printable.of(start);
        return new Candidate(printable, printable, null, null, null, null, false);
    }
}

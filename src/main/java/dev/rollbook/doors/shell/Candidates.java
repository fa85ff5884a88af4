package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Printable;
import java.util.List;
import java.util.stream.Stream;
import org.jline.reader.Candidate;

/** Completions that are safe to print. */
public final class Candidates {

    private Candidates() {}

    public static List<Candidate> words(Stream<String> words) {
        return words.distinct().map(word -> described(word, "")).toList();
    }

    /** An empty description is none. No space is put after {@code name=}, since its value is to follow. */
    public static Candidate described(String value, String description) {
        String printable = Printable.of(value);
        String shown = description.isEmpty() ? null : Printable.of(description);
        return new Candidate(printable, printable, null, shown, null, null, !value.endsWith("="));
    }
}

package dev.rollbook.proof.audit;

import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Words;
import dev.rollbook.record.journal.KeptName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sound game that no seed decides, but a public value, under a code that was announced before that value existed. */
public interface AnnouncedGame {

    /** The definition of such a game. */
    interface Source<S> {
        AnnouncedGame announced(S state);
    }

    /** Either a {@code finding}, or the result as {@code lines} and as a {@code view} for JSON. */
    record Comparison(
            @Nullable Finding finding,
            List<String> lines,
            @Nullable Object view) {

        public static Comparison failed(String code, Object... details) {
            return new Comparison(Finding.of(Verdict.ALTERED, code, details), List.of(), null);
        }
    }

    /** The code, and by when the reader must have held it. */
    Reason lead();

    /** With a value, this finishes a game that still waits for one. Nothing is stored. */
    Comparison compare(Announcement announcement, List<KeptName> names, Words words);
}

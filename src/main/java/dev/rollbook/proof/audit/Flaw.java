package dev.rollbook.proof.audit;

import dev.rollbook.record.journal.StoredGame;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A finding, and where it is: in a game of the store, or on a line of a file. */
public record Flaw(
        @Nullable Long game, @Nullable UUID id, @Nullable Long line, Finding finding) {

    public static Flaw in(StoredGame game, Finding finding) {
        return new Flaw(game.number(), game.header().id(), null, finding);
    }

    public static Flaw onLine(long line, Finding finding) {
        return new Flaw(null, null, line, finding);
    }
}

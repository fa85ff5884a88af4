package dev.rollbook.proof.audit;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.journal.ChainCheck;
import org.jspecify.annotations.Nullable;

/**
 * The first thing that is wrong with a record.
 *
 * @param command the index of the command at fault, or 0
 * @param version the version of the event at fault, or 0
 */
public record Finding(
        Verdict verdict,
        Reason reason,
        int command,
        int version,
        @Nullable Mismatch mismatch) {

    /** A stored event beside the one that the rules give in its place, with the state before both. */
    public record Mismatch(String gameType, GameState before, Object stored, Object replayed) {}

    public static Finding of(Verdict verdict, String code, Object... details) {
        return new Finding(verdict, Reason.of(code, details), 0, 0, null);
    }

    static Finding of(ChainCheck.Break broken) {
        return new Finding(
                broken.missing() ? Verdict.INCOMPLETE : Verdict.ALTERED,
                broken.reason(),
                broken.command(),
                broken.version(),
                null);
    }

    Finding at(int commandIndex, int eventVersion) {
        return new Finding(verdict, reason, commandIndex, eventVersion, mismatch);
    }
}

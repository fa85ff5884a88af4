package dev.rollbook.record.journal;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's own code threw, or gave something that cannot be stored. Nothing was. */
public final class RulesFailed extends Failure {

    RulesFailed(String code, @Nullable Throwable cause, Object... details) {
        super(Reason.of(code, details), cause);
    }

    /** Runs a game's code. It may be an outsider's, so even an {@link Error} is a failure of this one command. */
    public static <T> T guard(String type, Supplier<T> gameCode) {
        try {
            return gameCode.get();
        } catch (Failure | OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new RulesFailed("rules.threw", e, type, e);
        }
    }
}

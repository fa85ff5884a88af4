package dev.rollbook.record.journal;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import org.jspecify.annotations.Nullable;

/** A game whose stored events do not make a game. */
public final class DamagedGame extends Failure {

    public DamagedGame(long number, @Nullable Throwable cause) {
        super(Reason.of("game.damaged", number), cause);
    }
}

package dev.rollbook.record.journal;

import dev.rollbook.engine.Reason;
import java.util.List;
import java.util.Optional;

/**
 * What a sound record shows about who could have chosen its result. Every verdict leads with it.
 *
 * @param steerable whether the operator could have
 * @param details what the lead rests on
 */
public record Fairness(boolean steerable, Reason lead, List<Reason> details) {

    /** The state of a game whose result does not come from the server's seed alone. */
    public interface Source {

        /** Nothing, while no dice are fixed. */
        Optional<Fairness> fairness();
    }
}

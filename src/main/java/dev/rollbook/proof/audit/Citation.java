package dev.rollbook.proof.audit;

import dev.rollbook.record.journal.Game;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a game says of another on which it rests: that it ended with this receipt, and how. */
public record Citation(UUID game, String receipt, Predicate<Game<?, ?, ?>> isBorneOutBy) {

    /** The definition of a game that rests on others. They are audited and exported with it. */
    public interface Source<S> {
        List<Citation> citations(UUID id, S state);
    }

    /** Null stands for a game that is not there. One that is flawed has a finding of its own. */
    public Optional<Finding> check(@Nullable Replay cited) {
        if (cited == null) {
            return Optional.of(Finding.of(Verdict.INCOMPLETE, "audit.cited-missing", game));
        }
        return cited.finding() != null
                        || (cited.stored().receipt().equals(receipt) && isBorneOutBy.test(cited.proven()))
                ? Optional.empty()
                : Optional.of(Finding.of(Verdict.ALTERED, "audit.cited-differs", game));
    }
}

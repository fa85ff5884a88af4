package dev.rollbook.proof.audit;

import static java.util.Objects.requireNonNull;

import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.StoredGame;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game run again from its seed and commands.
 *
 * @param game what the rules gave, as far as the commands could be run; null if not even the first could
 * @param finding null if the record is sound and every event came out the same
 * @param citations those of a sound game
 * @param announced null but for a sound game of that kind
 */
public record Replay(
        StoredGame stored,
        @Nullable Game<?, ?, ?> game,
        @Nullable Finding finding,
        @Nullable AnnouncedGame announced,
        List<Citation> citations) {

    Replay(StoredGame stored, @Nullable Game<?, ?, ?> game, @Nullable Finding finding) {
        this(stored, game, finding, null, List.of());
    }

    public Optional<Flaw> flaw() {
        return finding == null ? Optional.empty() : Optional.of(Flaw.in(stored, finding));
    }

    /** Who is in the game, as far as it runs. The owner comes first. */
    public List<UUID> participants() {
        return game == null ? List.of(stored.header().player()) : Match.everyoneIn(game);
    }

    /** The game, provided that it is sound. */
    public Game<?, ?, ?> proven() {
        if (finding != null) {
            throw new AuditFailure(Flaw.in(stored, finding));
        }
        return requireNonNull(game);
    }
}

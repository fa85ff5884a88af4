package dev.rollbook.members;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.projections.Tallies;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes a finished game out of the standings, or puts it back. Its record and its receipt stay as they are. */
@Component
public final class Voids {
    /** {@code reason} and {@code voidedAt} are null unless the game is voided. */
    public record Ruling(
            long game,
            boolean voided,
            @Nullable String reason,
            @Nullable Instant voidedAt) {}

    private final Store store;
    private final Play play;

    Voids(Store store, Play play) {
        this.store = store;
        this.play = play;
    }

    public Ruling on(long game) {
        return store.read(tx -> ruling(game, rows(tx).findById(uuidOf(tx, game))));
    }

    /** Voiding a game again changes only its reason. */
    public Ruling declare(Actor actor, long game, String typedReason) {
        String reason = Reasons.valid(typedReason);
        if (!play.load(game).state().isOver()) {
            throw Rejection.conflict("void.unfinished", game);
        }
        return store.write(tx -> {
            JournalWriter.lock(tx, game, game);
            Tallies.takeOut(tx, game, game);
            UUID id = uuidOf(tx, game);
            return ruling(
                    game,
                    rows(tx).findById(id)
                            .filter(same -> same.stands() && same.reason.equals(reason))
                            .or(() -> {
                                AdminLog.record(tx, actor, "void-game", "#" + game + ": " + reason, null);
                                return Optional.of(rows(tx).save(new VoidedGame(id, reason)));
                            }));
        });
    }

    public Ruling lift(Actor actor, long game) {
        store.change(tx -> {
            JournalWriter.lock(tx, game, game);
            Tallies.takeOut(tx, game, game);
            rows(tx).findById(uuidOf(tx, game)).filter(VoidedGame::stands).ifPresent(voided -> {
                voided.liftedAt = Ids.now();
                rows(tx).save(voided);
                AdminLog.record(tx, actor, "unvoid-game", "#" + game, null);
            });
        });
        return ruling(game, Optional.empty());
    }

    static VoidedGameRepository rows(Transaction tx) {
        return tx.repository(VoidedGameRepository.class);
    }

    private static UUID uuidOf(Transaction tx, long game) {
        return Journal.get(tx, game).header().id();
    }

    private static Ruling ruling(long game, Optional<VoidedGame> voided) {
        return voided.filter(VoidedGame::stands)
                .map(row -> new Ruling(game, true, row.reason, row.voidedAt))
                .orElseGet(() -> new Ruling(game, false, null, null));
    }
}

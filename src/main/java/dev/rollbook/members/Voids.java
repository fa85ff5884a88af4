package dev.rollbook.members;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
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
    private final Totals totals;
    private final Games games;

    Voids(Store store, Totals totals, Games games) {
        this.store = store;
        this.totals = totals;
        this.games = games;
    }

    public Ruling on(long game) {
        return store.read(tx -> ruling(game, tx.find(VoidedGame.class, uuidOf(tx, game))));
    }

    /** Voiding a game again changes only its reason. */
    public Ruling declare(Actor actor, long game, String typedReason) {
        String reason = Reasons.valid(typedReason);
        if (!games.load(game).state().isOver()) {
            throw Rejection.conflict("void.unfinished", game);
        }
        return change(game, (tx, id) -> {
            Optional<VoidedGame> before = tx.find(VoidedGame.class, id);
            if (before.filter(same -> same.stands() && same.reason.equals(reason))
                    .isEmpty()) {
                AdminLog.record(tx, actor, "void-game", "#" + game + ": " + reason, null);
                Instant at =
                        before.map(last -> last.timeOfNextDecision(tx.now())).orElse(tx.now());
                tx.save(new VoidedGame(id, reason, at));
            }
        });
    }

    public Ruling lift(Actor actor, long game) {
        return change(
                game,
                (tx, id) -> tx.find(VoidedGame.class, id)
                        .filter(VoidedGame::stands)
                        .ifPresent(voided -> {
                            voided.liftedAt = voided.timeOfNextDecision(tx.now());
                            tx.save(voided);
                            AdminLog.record(tx, actor, "unvoid-game", "#" + game, null);
                        }));
    }

    private Ruling change(long game, BiConsumer<Transaction, UUID> change) {
        return store.write(tx -> {
            UUID id = uuidOf(tx, game);
            totals.around(tx, List.of(game), () -> change.accept(tx, id));
            return ruling(game, tx.find(VoidedGame.class, id));
        });
    }

    private static UUID uuidOf(Transaction tx, long game) {
        return Journal.header(tx, game).id();
    }

    private static Ruling ruling(long game, Optional<VoidedGame> voided) {
        return voided.filter(VoidedGame::stands)
                .map(row -> new Ruling(game, true, row.reason, row.voidedAt))
                .orElseGet(() -> new Ruling(game, false, null, null));
    }
}

package dev.rollbook.proof.audit;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.ReceiptIndex;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds the number that a game has in this store. */
@Component
public final class GameFinder {

    private final Follower follower;

    GameFinder(Follower follower) {
        this.follower = follower;
    }

    /** A number is returned as it is, whether or not its game exists. */
    public long numberOf(GameReference reference) {
        return reference
                .number()
                .or(() -> reference.id().isPresent()
                        ? follower.read(
                                tx -> Journal.numberOf(tx, reference.id().orElseThrow()))
                        : holding(new Receipt(reference.text())))
                .orElseThrow(() -> new Rejection("game.unknown", reference.text()));
    }

    /**
     * The game that the receipt came from. A game rewritten, shortened or deleted since then no longer holds it.
     */
    public Optional<Long> holding(Receipt receipt) {
        List<Long> games = follower.read(tx -> ReceiptIndex.gamesWith(tx, receipt.hash()));
        if (games.size() > 1 && !receipt.isWhole()) {
            throw new Rejection("game.ambiguous", receipt.hash());
        }
        return games.stream().findFirst();
    }
}

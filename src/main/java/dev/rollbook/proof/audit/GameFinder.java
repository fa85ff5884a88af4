package dev.rollbook.proof.audit;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.store.Store;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds the number that a game has in this store. */
@Component
public final class GameFinder {

    private final Store store;

    GameFinder(Store store) {
        this.store = store;
    }

    /** A number is returned as it is, whether or not its game exists. */
    public long numberOf(GameReference reference) {
        return reference
                .number()
                .or(() -> reference.id().isPresent()
                        ? store.read(tx -> Journal.numberOf(tx, reference.id().orElseThrow()))
                        : holding(new Receipt(reference.text())))
                .orElseThrow(() -> new Rejection("game.unknown", reference.text()));
    }

    /**
     * The game that the receipt came from. A game rewritten, shortened or deleted since then no longer holds it.
     */
    public Optional<Long> holding(Receipt receipt) {
        List<Long> games = store.read(tx -> tx.jpa()
                .createSelectionQuery(
                        "select distinct id.gameId from CommandRow where hash >= ?1 and hash < ?2", Long.class)
                .setParameter(1, receipt.hash())
                // The first letter after the hexadecimal digits.
                .setParameter(2, receipt.hash() + "g")
                .setMaxResults(2)
                .getResultList());
        if (games.size() > 1 && !receipt.isWhole()) {
            throw new Rejection("game.ambiguous", receipt.hash());
        }
        return games.stream().findFirst();
    }
}

package dev.rollbook.projections;

import dev.rollbook.store.Store;
import org.springframework.stereotype.Component;

/** A question cheap enough to ask several times a second for each open stream. */
@Component
public final class GameProgress {
    private final Store store;

    GameProgress(Store store) {
        this.store = store;
    }

    public boolean hasEventsAfter(long game, int version) {
        String next = "SELECT version FROM events WHERE game_id = ? AND version = ?";
        return !store.read(tx -> tx.sql().queryForList(next, game, version + 1)).isEmpty();
    }
}

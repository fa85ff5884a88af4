package dev.rollbook.record.projections;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.store.RecordTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables that a game built with Rollbook adds to the read models. A game without tables needs none. */
public interface Projection<S extends GameState> {

    Rules<S, ?, ?> rules();

    /** The tables that this game adds to {@code game_summaries}. */
    default List<RecordTable<? extends ProjectedRow>> tables() {
        return List.of();
    }

    /** The game's rows in those tables, in key order. */
    default List<ProjectedRow> rows(Game<S, ?, ?> game) {
        return List.of();
    }

    default @Nullable Integer plannedSteps(S state) {
        return null;
    }
}

package dev.rollbook.games.race;

import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.store.Table;
import java.util.UUID;

/** A car's name in one race. Apart from {@link RaceCar}, whose indexes H2 would rewrite at every round. */
record RaceEntrant(long gameId, int lane, UUID playerId, String name) implements ProjectedRow {

    static final Table<RaceEntrant> TABLE = new Table<>("race_entrants", RaceEntrant.class, 2);
}

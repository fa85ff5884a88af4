package dev.rollbook.games.race;

import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.store.RecordTable;
import java.util.UUID;

/** A car's name in one race. Apart from {@link RaceCar}, whose indexes H2 would rewrite at every round. */
record RaceEntrant(long gameId, int lane, UUID playerId, String name) implements ProjectedRow {

    static final RecordTable<RaceEntrant> TABLE = new RecordTable<>("race_entrants", RaceEntrant.class, 2);
}

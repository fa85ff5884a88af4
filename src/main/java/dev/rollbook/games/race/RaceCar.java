package dev.rollbook.games.race;

import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.store.RecordTable;

public record RaceCar(long gameId, int lane, String name, int distance, boolean won) implements ProjectedRow {

    static final RecordTable<RaceCar> TABLE = new RecordTable<>("race_cars", RaceCar.class, 2);
}

package dev.rollbook.games.race;

import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.store.Table;

public record RaceCar(long gameId, int lane, String name, int distance, boolean won) implements ProjectedRow {

    static final Table<RaceCar> TABLE = new Table<>("race_cars", RaceCar.class, 2);
}

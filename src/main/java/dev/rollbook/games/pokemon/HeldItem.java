package dev.rollbook.games.pokemon;

import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.store.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record HeldItem(
        long gameId,
        int itemId,
        String kind,
        String nameKo,
        String nameEn,
        int power,
        @Nullable UUID carriedFrom) implements ProjectedRow {

    static final Table<HeldItem> TABLE = new Table<>("bag_items", HeldItem.class, 2);
}

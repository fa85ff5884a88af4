package dev.rollbook.games.pokemon;

import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.store.RecordTable;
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

    public static final RecordTable<HeldItem> TABLE = new RecordTable<>("bag_items", HeldItem.class, 2);
}

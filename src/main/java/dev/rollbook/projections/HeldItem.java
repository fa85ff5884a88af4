package dev.rollbook.projections;

import dev.rollbook.store.Table;

public record HeldItem(long gameId, int itemId, String kind, String nameKo, String nameEn, int power)
        implements ProjectedRow {

    static final Table<HeldItem> TABLE = new Table<>("bag_items", HeldItem.class, 2);
}

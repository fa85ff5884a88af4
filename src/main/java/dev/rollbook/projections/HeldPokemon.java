package dev.rollbook.projections;

import dev.rollbook.store.Table;
import org.jspecify.annotations.Nullable;

public record HeldPokemon(
        long gameId,
        int slot,
        int pokemonId,
        String kind,
        String nameKo,
        String nameEn,
        int power,
        int hp,
        @Nullable String weapon,
        @Nullable String weaponNameKo,
        @Nullable String weaponNameEn)
        implements ProjectedRow {

    static final Table<HeldPokemon> TABLE = new Table<>("pokeball", HeldPokemon.class, 2);
}

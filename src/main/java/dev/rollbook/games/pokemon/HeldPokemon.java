package dev.rollbook.games.pokemon;

import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.store.Table;
import java.util.UUID;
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
        @Nullable String weaponNameEn,
        @Nullable UUID carriedFrom)
        implements ProjectedRow {

    static final Table<HeldPokemon> TABLE = new Table<>("pokeball", HeldPokemon.class, 2);
}

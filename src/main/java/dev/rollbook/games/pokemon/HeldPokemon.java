package dev.rollbook.games.pokemon;

import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.store.RecordTable;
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

    public static final RecordTable<HeldPokemon> TABLE = new RecordTable<>("pokeball", HeldPokemon.class, 2);
}

package dev.rollbook.projections;

import dev.rollbook.store.Store;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A player's Pokéball and bag. */
@Component
public final class Belongings {

    private static final String OF_PLAYER =
            "WHERE game_id IN (SELECT id FROM games WHERE player_id = ? AND type = 'pokemon') ORDER BY 1, 2";

    private final Store store;

    Belongings(Store store) {
        this.store = store;
    }

    public List<HeldPokemon> pokeballIn(long game) {
        return store.read(tx -> HeldPokemon.TABLE.selectRange(tx, game, game));
    }

    public List<HeldItem> bagIn(long game) {
        return store.read(tx -> HeldItem.TABLE.selectRange(tx, game, game));
    }

    public List<HeldPokemon> allPokemonOf(UUID player) {
        return store.read(tx -> HeldPokemon.TABLE.select(tx, OF_PLAYER, player));
    }

    public List<HeldItem> allItemsOf(UUID player) {
        return store.read(tx -> HeldItem.TABLE.select(tx, OF_PLAYER, player));
    }
}

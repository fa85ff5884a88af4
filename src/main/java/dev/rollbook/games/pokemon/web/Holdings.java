package dev.rollbook.games.pokemon.web;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.pokemon.HeldPokemon;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.RecordTable;
import org.springframework.stereotype.Component;

/** A player's Pokémon and items: from the current or latest adventure, or from a page of all their adventures. */
@Component
final class Holdings {

    private final Belongings belongings;

    Holdings(Belongings belongings) {
        this.belongings = belongings;
    }

    Page<PokemonView> pokemon(Player player, boolean all, Paging paging) {
        return page(HeldPokemon.TABLE, player, all, paging).map(PokemonView::of);
    }

    Page<ItemView> items(Player player, boolean all, Paging paging) {
        return page(HeldItem.TABLE, player, all, paging).map(ItemView::of);
    }

    private <R> Page<R> page(RecordTable<R> table, Player player, boolean all, Paging paging) {
        if (!all) {
            return new Page<>(belongings.heldNow(table, player), null);
        }
        Page<Long> games =
                paging.page(count -> belongings.adventuresWith(table, player, paging.number(), count), game -> game);
        return new Page<>(belongings.gainedIn(table, games.items()), games.next());
    }
}

package dev.rollbook.games.pokemon.web;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** A player's Pokémon and items: from the current or latest adventure, or from a page of all their adventures. */
@Component
final class Holdings {

    private final CurrentGames current;
    private final Belongings belongings;

    Holdings(CurrentGames current, Belongings belongings) {
        this.current = current;
        this.belongings = belongings;
    }

    Page<PokemonView> pokemon(Player player, boolean all, Paging paging) {
        if (!all) {
            return now(player, belongings::pokeballIn).map(PokemonView::of);
        }
        Page<Long> games = paging.page(
                count -> belongings.adventuresWithPokemon(player.id(), paging.number(), count), game -> game);
        return new Page<>(belongings.pokemonGainedIn(games.items()), games.next()).map(PokemonView::of);
    }

    Page<ItemView> items(Player player, boolean all, Paging paging) {
        if (!all) {
            return now(player, belongings::bagIn).map(ItemView::of);
        }
        Page<Long> games =
                paging.page(count -> belongings.adventuresWithItems(player.id(), paging.number(), count), game -> game);
        return new Page<>(belongings.itemsGainedIn(games.items()), games.next()).map(ItemView::of);
    }

    private <T> Page<T> now(Player player, Function<Long, List<T>> held) {
        return new Page<>(
                current.currentOrLatest(player, PokemonRules.TYPE).map(held).orElse(List.of()), null);
    }
}

package dev.rollbook.web.api;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.projections.Belongings;
import dev.rollbook.projections.GameFilter;
import dev.rollbook.projections.GameLists;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.views.ItemView;
import dev.rollbook.views.PokemonView;
import java.util.List;
import java.util.function.LongFunction;
import org.springframework.stereotype.Component;

/** A player's Pokémon and items: from the current or latest adventure, or from a page of all their adventures. */
@Component
public final class Holdings {
    private final CurrentGames current;
    private final GameLists lists;
    private final Belongings belongings;

    Holdings(CurrentGames current, GameLists lists, Belongings belongings) {
        this.current = current;
        this.lists = lists;
        this.belongings = belongings;
    }

    public Page<PokemonView> pokemon(Player player, boolean all, Paging paging) {
        return heldIn(adventures(player, all, paging), belongings::pokeballIn).map(PokemonView::of);
    }

    public Page<ItemView> items(Player player, boolean all, Paging paging) {
        return heldIn(adventures(player, all, paging), belongings::bagIn).map(ItemView::of);
    }

    private Page<Long> adventures(Player player, boolean all, Paging paging) {
        if (!all) {
            return new Page<>(
                    current.currentOrLatest(player, PokemonRules.TYPE).stream().toList(), null);
        }
        GameFilter filter = new GameFilter(player.id(), PokemonRules.TYPE, null, paging.number());
        return paging.page(count -> lists.list(filter, count, 0), ListedGame::game)
                .map(ListedGame::game);
    }

    private static <T> Page<T> heldIn(Page<Long> adventures, LongFunction<List<T>> held) {
        return new Page<>(
                adventures.items().stream()
                        .flatMap(game -> held.apply(game).stream())
                        .toList(),
                adventures.next());
    }
}

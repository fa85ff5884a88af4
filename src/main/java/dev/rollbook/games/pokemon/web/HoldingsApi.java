package dev.rollbook.games.pokemon.web;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.pokemon.HeldPokemon;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.RecordTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pokémon")
@RestController
@RequestMapping("/api/v1")
class HoldingsApi {

    private final Belongings belongings;
    private final Players players;

    HoldingsApi(Belongings belongings, Players players) {
        this.belongings = belongings;
        this.players = players;
    }

    @Operation(summary = "The Pokémon, weapons, items and places that a new adventure has")
    @SecurityRequirements
    @GetMapping("/catalogue")
    Catalogue catalogue() {
        return CurrentCatalogue.get();
    }

    @Operation(
            summary = "The Pokéball of the current or latest adventure",
            description = "With `all`, of every adventure; `limit` then counts adventures.")
    @GetMapping("/me/pokemon")
    Page<PokemonView> myPokemon(Player player, @RequestParam(defaultValue = "false") boolean all, Paging paging) {
        return page(HeldPokemon.TABLE, player, all, paging).map(PokemonView::of);
    }

    @Operation(
            summary = "The bag of the current or latest adventure",
            description = "With `all`, of every adventure; `limit` then counts adventures.")
    @GetMapping("/me/items")
    Page<ItemView> myItems(Player player, @RequestParam(defaultValue = "false") boolean all, Paging paging) {
        return page(HeldItem.TABLE, player, all, paging).map(ItemView::of);
    }

    @Operation(
            summary = "A player's Pokémon, from every adventure",
            description = "For the operator. `limit` counts adventures.")
    @GetMapping("/admin/players/{id}/pokemon")
    Page<PokemonView> pokemonOf(@PathVariable UUID id, Paging paging) {
        return myPokemon(players.get(id), true, paging);
    }

    @Operation(
            summary = "A player's items, from every adventure",
            description = "For the operator. `limit` counts adventures.")
    @GetMapping("/admin/players/{id}/items")
    Page<ItemView> itemsOf(@PathVariable UUID id, Paging paging) {
        return myItems(players.get(id), true, paging);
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

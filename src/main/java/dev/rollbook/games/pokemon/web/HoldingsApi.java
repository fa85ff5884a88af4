package dev.rollbook.games.pokemon.web;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.ItemView;
import dev.rollbook.games.pokemon.PokemonView;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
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

    private final Holdings holdings;
    private final Players players;

    HoldingsApi(Holdings holdings, Players players) {
        this.holdings = holdings;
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
        return holdings.pokemon(player, all, paging);
    }

    @Operation(
            summary = "The bag of the current or latest adventure",
            description = "With `all`, of every adventure; `limit` then counts adventures.")
    @GetMapping("/me/items")
    Page<ItemView> myItems(Player player, @RequestParam(defaultValue = "false") boolean all, Paging paging) {
        return holdings.items(player, all, paging);
    }

    @Operation(
            summary = "A player's Pokémon, from every adventure",
            description = "For the operator. `limit` counts adventures.")
    @GetMapping("/admin/players/{id}/pokemon")
    Page<PokemonView> pokemonOf(@PathVariable UUID id, Paging paging) {
        return holdings.pokemon(players.get(id), true, paging);
    }

    @Operation(
            summary = "A player's items, from every adventure",
            description = "For the operator. `limit` counts adventures.")
    @GetMapping("/admin/players/{id}/items")
    Page<ItemView> itemsOf(@PathVariable UUID id, Paging paging) {
        return holdings.items(players.get(id), true, paging);
    }
}

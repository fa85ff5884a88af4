package dev.rollbook.web.api;

import dev.rollbook.access.Tokens;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.projections.RaceHistory;
import dev.rollbook.views.ItemView;
import dev.rollbook.views.PokemonView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Players")
@RestController
@RequestMapping("/api/v1")
class PlayerApi {
    record Registered(UUID id, String name, String token) {}

    record Me(
            UUID id,
            String name,
            Instant registeredAt,
            @Nullable Long currentRace,
            @Nullable Long currentAdventure) {}

    private final Registrations registrations;
    private final CurrentGames current;
    private final Holdings holdings;
    private final RaceHistory history;

    PlayerApi(Registrations registrations, CurrentGames current, Holdings holdings, RaceHistory history) {
        this.registrations = registrations;
        this.current = current;
        this.holdings = holdings;
        this.history = history;
    }

    @Operation(
            summary = "Register a player",
            description = "The token is shown this once. A name that is taken is refused.")
    @SecurityRequirements
    @PostMapping("/players")
    @ResponseStatus(HttpStatus.CREATED)
    Registered register(@RequestBody Requests.Register body, HttpServletRequest request) {
        Tokens.Registration done = registrations.named(request, Requests.required("name", body.name()));
        return new Registered(
                done.player().id(), done.player().name(), done.issued().secret());
    }

    @Operation(summary = "The player, and the games that they are in the middle of")
    @GetMapping("/me")
    Me me(Player player) {
        return new Me(
                player.id(),
                player.name(),
                player.registeredAt(),
                current.number(player, RaceRules.TYPE).orElse(null),
                current.number(player, PokemonRules.TYPE).orElse(null));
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

    @Operation(summary = "The player's races, newest first")
    @GetMapping("/me/races")
    Page<RaceHistory.Race> myRaces(Player player, @RequestParam @Nullable String car, Paging paging) {
        return paging.page(count -> history.of(player.id(), car, paging.number(), count), RaceHistory.Race::game);
    }
}

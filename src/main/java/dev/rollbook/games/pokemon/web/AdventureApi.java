package dev.rollbook.games.pokemon.web;

import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.NextAdventures;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pokémon")
@RestController
@RequestMapping("/api/v1/adventures")
class AdventureApi {
    private static final String CHOICE = "An id, a name or a number in the list. The first in the list if left out";
    private static final String GEAR = CHOICE + "; `none` to go without";

    record NewAdventure(
            @Schema(description = CHOICE) @Nullable String starter,
            @Schema(description = CHOICE) @Nullable String weapon,
            @Schema(description = CHOICE) @Nullable String place,
            @Schema(description = Requests.SEED) @Nullable String seed) {}

    record NextAdventure(
            @Schema(description = "Another place. The one after this adventure's if left out") @Nullable
            String place) {}

    record NewBattle(
            @Schema(description = CHOICE) @Nullable String pokemon,
            @Schema(description = GEAR) @Nullable String weapon,
            @Schema(description = GEAR) @Nullable String item,

            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    record Move(
            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    private final Play play;
    private final NextAdventures next;

    AdventureApi(Play play, NextAdventures next) {
        this.next = next;
        this.play = play;
    }

    @Operation(summary = "Start an adventure")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Game<?, ?, ?> startAdventure(Player player, @RequestBody(required = false) NewAdventure body, Retry retry) {
        StartAdventure command = Choices.adventure(CurrentCatalogue.get(), body.starter(), body.weapon(), body.place());
        Seed seed = Seed.chosenOrRandom(body.seed());
        return play.start(player, PokemonRules.V1, command, seed, retry.guard(body, null));
    }

    @Operation(summary = "Set out for another place, with the Pokéball and the bag of this cleared adventure")
    @PostMapping("/{game}/next")
    @ResponseStatus(HttpStatus.CREATED)
    Game<?, ?, ?> nextAdventure(
            Player player, @PathVariable long game, @RequestBody(required = false) NextAdventure body, Retry retry) {
        return next.start(player, game, body.place(), retry.guard(body, null));
    }

    @Operation(summary = "Open a battle with the first wild Pokémon")
    @PostMapping("/{game}/battle")
    Game<?, ?, ?> startBattle(
            Player player, @PathVariable long game, @RequestBody(required = false) NewBattle body, Retry retry) {
        return play.act(
                player,
                PokemonRules.V1,
                game,
                state -> Choices.battle(state, body.pokemon(), body.weapon(), body.item()),
                retry.guard(body, body.expectedVersion()));
    }

    @Operation(
            summary = "Play one turn",
            description = "If no battle is open, one is opened with the first Pokémon, weapon and item.")
    @PostMapping("/{game}/attack")
    Game<?, ?, ?> attack(
            Player player, @PathVariable long game, @RequestBody(required = false) Move body, Retry retry) {
        Guard guard = retry.guard(body, body.expectedVersion());
        return play.act(player, PokemonRules.V1, game, state -> new Attack(), guard);
    }

    @Operation(summary = "End the adventure for good")
    @PostMapping("/{game}/quit")
    Game<?, ?, ?> quit(Player player, @PathVariable long game, @RequestBody(required = false) Move body, Retry retry) {
        Guard guard = retry.guard(body, body.expectedVersion());
        return play.act(player, PokemonRules.V1, game, state -> new QuitAdventure(), guard);
    }
}

package dev.rollbook.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.games.pokemon.AdventureCommand;
import dev.rollbook.games.pokemon.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.pokemon.Choices;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Play;
import dev.rollbook.views.GameView;
import dev.rollbook.web.http.Retry;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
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
    private final Play play;

    AdventureApi(Play play) {
        this.play = play;
    }

    @Operation(summary = "Start an adventure")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> startAdventure(
            Player player, @RequestBody(required = false) Requests.@Nullable NewAdventure body, Retry retry) {
        Requests.NewAdventure wish = requireNonNullElse(body, new Requests.NewAdventure(null, null, null, null));
        StartAdventure command = Choices.adventure(CurrentCatalogue.get(), wish.starter(), wish.weapon(), wish.place());
        Seed seed = Seed.chosenOrRandom(wish.seed());
        return Answers.created(play.start(player, PokemonRules.LATEST, command, seed, retry.guard(wish, null)), player);
    }

    @Operation(summary = "Open a battle with the first wild Pokémon")
    @PostMapping("/{game}/battle")
    GameView startBattle(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) Requests.@Nullable NewBattle body,
            Retry retry) {
        Requests.NewBattle wish = requireNonNullElse(body, new Requests.NewBattle(null, null, null, null));
        Guard guard = retry.guard(wish, wish.expectedVersion());
        return act(player, game, state -> Choices.battle(state, wish.pokemon(), wish.weapon(), wish.item()), guard);
    }

    @Operation(
            summary = "Play one turn",
            description = "If no battle is open, one is opened with the first Pokémon, weapon and item.")
    @PostMapping("/{game}/attack")
    GameView attack(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) Requests.@Nullable Move body,
            Retry retry) {
        return act(player, game, state -> new Attack(), guard(body, retry));
    }

    @Operation(summary = "End the adventure for good")
    @PostMapping("/{game}/quit")
    GameView quit(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) Requests.@Nullable Move body,
            Retry retry) {
        return act(player, game, state -> new QuitAdventure(), guard(body, retry));
    }

    private GameView act(Player player, long game, Function<AdventureState, AdventureCommand> command, Guard guard) {
        return GameView.afterCommand(play.act(player, PokemonRules.LATEST, game, command, guard), player);
    }

    private static Guard guard(Requests.@Nullable Move body, Retry retry) {
        Requests.Move move = requireNonNullElse(body, new Requests.Move(null));
        return retry.guard(move, move.expectedVersion());
    }
}

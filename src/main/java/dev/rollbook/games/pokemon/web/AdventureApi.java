package dev.rollbook.games.pokemon.web;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.api.Answers;
import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.NextAdventures;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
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
    private final Answers answers;
    private final NextAdventures next;

    AdventureApi(Play play, Answers answers, NextAdventures next) {
        this.next = next;
        this.answers = answers;
        this.play = play;
    }

    @Operation(summary = "Start an adventure")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> startAdventure(
            Player player, @RequestBody(required = false) @Nullable NewAdventure body, Retry retry, Language language) {
        NewAdventure wish = requireNonNullElse(body, new NewAdventure(null, null, null, null));
        StartAdventure command = Choices.adventure(CurrentCatalogue.get(), wish.starter(), wish.weapon(), wish.place());
        Seed seed = Seed.chosenOrRandom(wish.seed());
        return answers.created(
                play.start(player, PokemonRules.V1, command, seed, retry.guard(wish, null)), player, language);
    }

    @Operation(summary = "Set out for another place, with the Pokéball and the bag of this cleared adventure")
    @PostMapping("/{game}/next")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> nextAdventure(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable NextAdventure body,
            Retry retry,
            Language language) {
        NextAdventure wish = requireNonNullElse(body, new NextAdventure(null));
        return answers.created(next.start(player, game, wish.place(), retry.guard(wish, null)), player, language);
    }

    @Operation(summary = "Open a battle with the first wild Pokémon")
    @PostMapping("/{game}/battle")
    GameView startBattle(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable NewBattle body,
            Retry retry,
            Language language) {
        NewBattle wish = requireNonNullElse(body, new NewBattle(null, null, null, null));
        Function<AdventureState, AdventureCommand> battle =
                state -> Choices.battle(state, wish.pokemon(), wish.weapon(), wish.item());
        return act(player, game, battle, retry.guard(wish, wish.expectedVersion()), language);
    }

    @Operation(
            summary = "Play one turn",
            description = "If no battle is open, one is opened with the first Pokémon, weapon and item.")
    @PostMapping("/{game}/attack")
    GameView attack(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Move body,
            Retry retry,
            Language language) {
        return act(player, game, state -> new Attack(), guard(body, retry), language);
    }

    @Operation(summary = "End the adventure for good")
    @PostMapping("/{game}/quit")
    GameView quit(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Move body,
            Retry retry,
            Language language) {
        return act(player, game, state -> new QuitAdventure(), guard(body, retry), language);
    }

    private GameView act(
            Player player,
            long game,
            Function<AdventureState, AdventureCommand> command,
            Guard guard,
            Language language) {
        return answers.moved(play.act(player, PokemonRules.V1, game, command, guard), player, language);
    }

    private static Guard guard(@Nullable Move body, Retry retry) {
        Move move = requireNonNullElse(body, new Move(null));
        return retry.guard(move, move.expectedVersion());
    }
}

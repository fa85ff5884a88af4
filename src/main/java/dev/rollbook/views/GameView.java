package dev.rollbook.views;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.engine.GameState;
import dev.rollbook.games.calculator.CalculationState;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.race.RaceState;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Header;
import dev.rollbook.journal.Player;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as it stands. The fields of its state sit beside the ones that every game has.
 *
 * @param seed null until the game is over
 * @param events in the answer to a command, the events that it made
 */
public record GameView(
        long game,
        UUID id,
        String type,
        String player,
        String status,
        int step,
        int version,
        String origin,
        boolean ranked,
        String commitment,
        @Nullable String seed,
        String receipt,
        @JsonUnwrapped Object state,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<EventView> events) {

    public static GameView of(Game<?, ?, ?> game, Player owner) {
        return of(game, owner, game.state(), game.version(), null);
    }

    public static GameView afterCommand(Game<?, ?, ?> game, Player owner) {
        return of(game, owner, game.state(), game.version(), EventView.after(game.previousVersion(), game.stored()));
    }

    /** The game as it stood at an earlier version. The seed and the receipt are still those of the whole game. */
    public static GameView at(int version, Game<?, ?, ?> game, Player owner) {
        return of(game, owner, game.stateAt(version), version, null);
    }

    /** The same, with the stored events up to that version. */
    public static GameView replayed(int version, Game<?, ?, ?> game, Player owner) {
        List<EventView> events =
                EventView.after(0, game.stored()).stream().limit(version).toList();
        return of(game, owner, game.stateAt(version), version, events);
    }

    private static GameView of(
            Game<?, ?, ?> game, Player owner, GameState state, int version, @Nullable List<EventView> events) {
        Header header = game.stored().header();
        return new GameView(
                game.number(),
                header.id(),
                header.type(),
                owner.name(),
                state.status().id(),
                state.step(),
                version,
                header.origin(),
                game.stored().isRanked(),
                header.commitment(),
                game.revealedSeed().orElse(null),
                game.stored().receipt(),
                viewOf(state),
                events);
    }

    private static Object viewOf(GameState state) {
        if (state instanceof RaceState race) {
            return RaceView.of(race);
        }
        if (state instanceof CalculationState calculation) {
            return CalculationView.of(calculation);
        }
        return state instanceof AdventureState adventure ? AdventureView.of(adventure) : Map.of();
    }
}

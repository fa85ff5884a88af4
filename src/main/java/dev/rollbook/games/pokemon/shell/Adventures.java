package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.NextAdventures;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The current player's adventure, for the commands and the dialogue that play it. */
@PerTerminal
final class Adventures {

    private final Play play;
    private final NextAdventures next;
    private final GameLists lists;
    private final CurrentGames currentGames;
    private final CurrentPlayer currentPlayer;
    private final Games games;

    Adventures(
            Play play,
            NextAdventures next,
            GameLists lists,
            CurrentGames currentGames,
            CurrentPlayer currentPlayer,
            Games games) {
        this.play = play;
        this.next = next;
        this.lists = lists;
        this.currentGames = currentGames;
        this.currentPlayer = currentPlayer;
        this.games = games;
    }

    Optional<? extends Game<AdventureState, ?, ?>> find() {
        return currentGames.find(currentPlayer.get(), PokemonRules.V1);
    }

    Game<AdventureState, ?, ?> current() {
        return find().orElseThrow(() -> new Rejection("adventure.none"));
    }

    Game<AdventureState, ?, ?> start(StartAdventure command, Seed seed) {
        return play.start(currentPlayer.get(), PokemonRules.V1, command, seed, Guard.NONE);
    }

    Optional<Game<AdventureState, ?, ?>> justCleared() {
        return next.justCleared(currentPlayer.get()).map(this::load);
    }

    Game<AdventureState, ?, ?> lastCleared() {
        return load(lists.latest(new GameFilter(currentPlayer.get().id(), PokemonRules.TYPE, Status.CLEARED, null))
                .orElseThrow(() -> new Rejection("adventure.none-cleared"))
                .game());
    }

    Game<AdventureState, ?, ?> next(long parent, @Nullable String place) {
        return next.start(currentPlayer.get(), parent, place, Guard.NONE);
    }

    /** Gives a command to the adventure as the player saw it. If it has moved on elsewhere, the command is refused. */
    Game<AdventureState, ?, ?> act(Game<AdventureState, ?, ?> seen, AdventureCommand command) {
        return play.act(
                currentPlayer.get(), PokemonRules.V1, seen.number(), state -> command, Guard.atVersion(seen.version()));
    }

    Game<AdventureState, ?, ?> load(long number) {
        return games.load(currentPlayer.get(), number).as(PokemonRules.V1);
    }
}

package dev.rollbook.shell.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.AdventureCommand;
import dev.rollbook.games.pokemon.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.AdventureEvent;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Seed;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Play;
import dev.rollbook.shell.CurrentPlayer;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The current player's adventure, for the commands and the dialogue that play it. */
@Component
final class Adventures {

    private final Play play;
    private final CurrentGames currentGames;
    private final CurrentPlayer currentPlayer;

    Adventures(Play play, CurrentGames currentGames, CurrentPlayer currentPlayer) {
        this.play = play;
        this.currentGames = currentGames;
        this.currentPlayer = currentPlayer;
    }

    Optional<Game<AdventureState, AdventureCommand, AdventureEvent>> find() {
        return currentGames.find(currentPlayer.get(), PokemonRules.LATEST);
    }

    Game<AdventureState, AdventureCommand, AdventureEvent> current() {
        return find().orElseThrow(() -> new Rejection("adventure.none"));
    }

    Game<AdventureState, AdventureCommand, AdventureEvent> start(StartAdventure command, Seed seed) {
        return play.start(currentPlayer.get(), PokemonRules.LATEST, command, seed, Guard.NONE);
    }

    /** Gives a command to the adventure as the player saw it. If it has moved on elsewhere, the command is refused. */
    Game<AdventureState, AdventureCommand, AdventureEvent> act(
            Game<AdventureState, ?, ?> seen, AdventureCommand command) {
        return play.act(
                currentPlayer.get(),
                PokemonRules.LATEST,
                seen.number(),
                state -> command,
                Guard.atVersion(seen.version()));
    }

    Game<AdventureState, AdventureCommand, AdventureEvent> reload(Game<AdventureState, ?, ?> seen) {
        return play.load(currentPlayer.get(), seen.number()).as(PokemonRules.LATEST);
    }
}

package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Failure;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;

/** The adventure in a window, as its player reads and plays it. Its methods wait for the database, so none is called on Swing's thread. */
record ShownAdventure(Play play, Games games, Explanations explanations, Player player, long game, Language language) {

    Scene look() {
        return Scene.of(games.load(player, game).as(PokemonRules.V1), language);
    }

    /** Makes a move, unless the game has left the scene in which it was chosen. */
    void move(Scene seen, AdventureCommand command) {
        play.act(player, PokemonRules.V1, game, state -> command, Guard.atVersion(seen.version()));
    }

    String explain(RuntimeException e) {
        return e instanceof Failure failure ? explanations.of(language, failure) : language.text("window.failed");
    }
}

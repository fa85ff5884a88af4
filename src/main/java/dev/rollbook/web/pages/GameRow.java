package dev.rollbook.web.pages;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.text.Language;

/** A game in a page's table, with its headline in the reader's language. */
public record GameRow(ListedGame game, String headline) {

    public static GameRow of(ListedGame game, Language language) {
        String headline = CurrentCatalogue.get().places().stream()
                .filter(place ->
                        game.type().equals(PokemonRules.TYPE) && place.id().equals(game.headline()))
                .map(language::name)
                .findFirst()
                .orElse(game.headline());
        return new GameRow(game, headline);
    }
}

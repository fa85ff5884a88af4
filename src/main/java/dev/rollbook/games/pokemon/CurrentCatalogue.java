package dev.rollbook.games.pokemon;

import static java.util.Objects.requireNonNull;

import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.record.journal.Payloads;

/** The catalogue that new adventures start with. */
public final class CurrentCatalogue {

    private static final Catalogue CATALOGUE = Payloads.strictJson()
            .build()
            .readValue(
                    requireNonNull(CurrentCatalogue.class.getResourceAsStream("/games/pokemon/catalogue.json")),
                    Catalogue.class);

    private CurrentCatalogue() {}

    public static Catalogue get() {
        return CATALOGUE;
    }
}

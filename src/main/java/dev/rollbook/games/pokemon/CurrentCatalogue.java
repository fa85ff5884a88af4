package dev.rollbook.games.pokemon;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Words;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.record.journal.Payloads;
import java.util.List;
import java.util.stream.Stream;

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

    /** The name of a place, a starter or a weapon. One that only an imported game has goes by its id. */
    public static String nameOf(String id, Words words) {
        return Stream.of(CATALOGUE.places(), CATALOGUE.starters(), CATALOGUE.weapons())
                .flatMap(List::stream)
                .filter(entry -> entry.id().equals(id))
                .map(Language.of(words)::name)
                .findFirst()
                .orElse(id);
    }
}

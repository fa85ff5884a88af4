package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.Named;
import java.util.List;
import java.util.stream.Stream;

/** Every Pokémon, weapon, item and place. An adventure carries its own copy, so a change of balance spares it. */
public record Catalogue(
        List<Species> starters, List<Species> wild, List<Gear> weapons, List<Gear> items, List<Place> places) {

    /** Anything with an id, and a name in Korean and English. */
    public interface Entry extends Named {
        String id();
    }

    public record Species(String id, String ko, String en, int power, int hp) implements Entry {}

    /** A weapon or an item. */
    public record Gear(String id, String ko, String en, int power) implements Entry {}

    public record Place(String id, String ko, String en, boolean hard, List<String> wild) implements Entry {}

    public Species starter(String id) {
        return find("starter", starters, id);
    }

    public Species species(String id) {
        return find("pokemon", Stream.concat(starters.stream(), wild.stream()).toList(), id);
    }

    public Gear weapon(String id) {
        return find("weapon", weapons, id);
    }

    public Gear item(String id) {
        return find("item", items, id);
    }

    public Place place(String id) {
        return find("place", places, id);
    }

    private static <T extends Entry> T find(String what, List<T> entries, String id) {
        return entries.stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Choices.unknown(what, id, entries));
    }
}

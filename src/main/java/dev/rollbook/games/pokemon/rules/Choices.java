package dev.rollbook.games.pokemon.rules;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureState.Exploring;
import dev.rollbook.games.pokemon.rules.Catalogue.Entry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a player typed into a command. A choice is an id, a name in either language or a number in the list, in
 * any letter case. A choice that is left out means the first in the list.
 */
public final class Choices {

    /** Typed in place of a weapon or an item, to go without. */
    public static final String NONE = "none";

    private static final List<String> WITHOUT = List.of(NONE, "없음", "0");

    private Choices() {}

    public static StartAdventure adventure(
            Catalogue catalogue, @Nullable String starter, @Nullable String weapon, @Nullable String place) {
        return new StartAdventure(
                catalogue,
                pick("starter", starter, catalogue.starters()).id(),
                pick("weapon", weapon, catalogue.weapons()).id(),
                pick("place", place, catalogue.places()).id());
    }

    public static StartBattle battle(
            AdventureState state, @Nullable String pokemon, @Nullable String weapon, @Nullable String item) {
        Adventure adventure = betweenBattles(state);
        Catalogue catalogue = adventure.catalogue();
        Pokemon fighter = pokemon(adventure, pokemon);
        return new StartBattle(
                fighter.id(),
                gear("weapon", weapon, fighter.weapons(), catalogue::weapon).orElse(null),
                gear("item", item, adventure.bag(), held -> catalogue.item(held.kind()))
                        .map(Item::id)
                        .orElse(null));
    }

    /** The adventure, provided that a battle can be opened in it now. */
    public static Adventure betweenBattles(AdventureState state) {
        if (state instanceof Exploring) {
            return state.adventure();
        }
        throw Rejection.conflict(state.isOver() ? "adventure.over" : "battle.open");
    }

    public static Pokemon pokemon(Adventure adventure, @Nullable String typed) {
        return pick(
                "pokemon",
                typed,
                adventure.pokeball(),
                own -> adventure.catalogue().species(own.kind()));
    }

    public static <T extends Entry> T pick(String what, @Nullable String typed, List<T> entries) {
        return pick(what, typed, entries, entry -> entry);
    }

    public static boolean isNone(String typed) {
        return WITHOUT.contains(comparable(typed));
    }

    private static <T> Optional<T> gear(String what, @Nullable String typed, List<T> held, Function<T, Entry> entry) {
        if (typed == null ? held.isEmpty() : isNone(typed)) {
            return Optional.empty();
        }
        if (held.isEmpty()) {
            throw new Rejection("no-" + what);
        }
        return Optional.of(pick(what, typed, held, entry));
    }

    private static <T> T pick(String what, @Nullable String typed, List<T> options, Function<T, Entry> entryOf) {
        String wanted = typed == null ? "1" : comparable(typed);
        List<Entry> entries = options.stream().map(entryOf).toList();
        for (int i = 0; i < entries.size(); i++) {
            if (spellings(i + 1, entries.get(i)).map(Choices::comparable).anyMatch(wanted::equals)) {
                return options.get(i);
            }
        }
        throw unknown(what, String.valueOf(typed), entries);
    }

    /** The starters' Korean names end in the copula 다, which nobody takes for a part of the name. */
    private static Stream<String> spellings(int number, Entry entry) {
        return Stream.of(
                String.valueOf(number), entry.id(), entry.ko(), entry.ko().replaceFirst("다$", ""), entry.en());
    }

    static Rejection unknown(String what, String typed, List<? extends Entry> entries) {
        String ids = entries.stream().map(Entry::id).distinct().collect(joining(", "));
        String korean = entries.stream().map(Entry::ko).distinct().collect(joining(", "));
        return new Rejection("unknown." + what, Characters.excerpt(typed), ids, korean);
    }

    /** Spaces and hyphens inside a name do not matter, nor does the full stop after a list's number. */
    private static String comparable(String typed) {
        return Characters.plainDigits(Names.tidy(typed))
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\p{L})[ _-]+|\\.$", "");
    }
}

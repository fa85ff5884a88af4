package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Names;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.NextAdventures;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for the choices of an adventure or a battle that were not given. An empty answer takes the first. */
@PerTerminal
final class AdventureQuestions {

    private final Console console;
    private final Questions questions;

    AdventureQuestions(Console console, Questions questions) {
        this.console = console;
        this.questions = questions;
    }

    StartAdventure adventure(@Nullable String starter, @Nullable String weapon, @Nullable String place) {
        Catalogue catalogue = CurrentCatalogue.get();
        // What was given is checked first, so that nobody answers questions for a command that will fail.
        Choices.adventure(catalogue, starter, weapon, place);
        return Choices.adventure(
                catalogue,
                starter != null ? starter : choose("starter", catalogue.starters(), false),
                weapon != null ? weapon : choose("weapon", catalogue.weapons(), false),
                place != null ? place : choose("place", catalogue.places(), false));
    }

    String nextPlace(Adventure cleared) {
        return choose("place", NextAdventures.otherPlaces(cleared), false);
    }

    StartBattle battle(AdventureState state, @Nullable String pokemon, @Nullable String weapon, @Nullable String item) {
        Adventure adventure = Choices.betweenBattles(state);
        Catalogue catalogue = adventure.catalogue();
        Catalogue.Species opponent = catalogue.species(adventure.wild().get(0).kind());
        if (pokemon == null) {
            console.say(List.of(console.text("ask.opponent", describe(opponent))));
        }
        List<Catalogue.Species> team = adventure.pokeball().stream()
                .map(own -> catalogue.species(own.kind()))
                .toList();
        String fighter = pokemon != null ? pokemon : choose("pokemon", team, false);
        List<Catalogue.Gear> weapons = Choices.pokemon(adventure, fighter).weapons().stream()
                .map(catalogue::weapon)
                .toList();
        List<Catalogue.Gear> items = adventure.bag().stream()
                .map(held -> catalogue.item(held.kind()))
                .toList();
        return Choices.battle(
                state,
                fighter,
                weapon != null || weapons.isEmpty() ? weapon : choose("weapon", weapons, true),
                item != null || items.isEmpty() ? item : choose("item", items, true));
    }

    private String choose(String what, List<? extends Catalogue.Entry> entries, boolean optional) {
        if (entries.size() == 1 && !optional && questions.atTerminal()) {
            return "1";
        }
        List<String> menu = Questions.numbered(
                console.text("ask." + what),
                entries.stream().map(this::describe).toList());
        return questions.ask(optional ? Lists.with(menu, "0. " + console.text("nothing")) : menu, typed -> {
            String answer = Names.tidy(typed).isEmpty() ? "1" : typed;
            if (!optional || !Choices.isNone(answer)) {
                Choices.pick(what, answer, entries);
            }
            return answer;
        });
    }

    private String describe(Catalogue.Entry entry) {
        String name = console.language().name(entry);
        if (entry instanceof Catalogue.Species species) {
            return console.text("entry.species", name, species.power(), species.hp());
        }
        if (entry instanceof Catalogue.Gear gear) {
            return console.text("entry.gear", name, gear.power());
        }
        return entry instanceof Catalogue.Place place && place.hard() ? console.text("entry.hard", name) : name;
    }
}

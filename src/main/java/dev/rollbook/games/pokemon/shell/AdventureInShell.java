package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.Candidates;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.GameInShell;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Words;
import dev.rollbook.games.pokemon.AdventureBot;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.OwnBot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.reader.Candidate;

@PerTerminal
final class AdventureInShell implements GameInShell, OwnBot {

    private final Adventures adventures;
    private final Console console;

    AdventureInShell(Adventures adventures, Console console) {
        this.adventures = adventures;
        this.console = console;
    }

    @Override
    public String type() {
        return PokemonRules.TYPE;
    }

    @Override
    public List<Candidate> forOption(String command, String option) {
        if (command.equals("battle start")) {
            return adventures
                    .find()
                    .map(game -> held(game.state().adventure(), option))
                    .orElse(List.of());
        }
        return switch (option) {
            case "starter" -> entries(CurrentCatalogue.get().starters().stream());
            case "weapon" -> entries(CurrentCatalogue.get().weapons().stream());
            case "place" -> entries(CurrentCatalogue.get().places().stream());
            default -> List.of();
        };
    }

    @Override
    public Optional<Reason> next(GameState state) {
        if (state.isOver()) {
            return state.status() == Status.CLEARED ? Optional.of(Reason.of("next.place")) : Optional.empty();
        }
        return Optional.of(Reason.of(state instanceof AdventureState.Battling ? "next.attack" : "next.battle"));
    }

    @Override
    public Bot make(Map<String, String> options) {
        if (!options.isEmpty()) {
            throw new UsageError("usage.simulate");
        }
        return new AdventureBot();
    }

    @Override
    public String nameOf(String value, Words words) {
        return CurrentCatalogue.nameOf(value, words);
    }

    private List<Candidate> held(Adventure adventure, String option) {
        Catalogue catalogue = adventure.catalogue();
        if (option.equals("pokemon")) {
            return entries(adventure.pokeball().stream().map(pokemon -> catalogue.species(pokemon.kind())));
        }
        Stream<Catalogue.Gear> gear = option.equals("item")
                ? adventure.bag().stream().map(item -> catalogue.item(item.kind()))
                : adventure.pokeball().stream()
                        .flatMap(pokemon -> pokemon.weapons().stream())
                        .map(catalogue::weapon);
        return Lists.with(entries(gear), new Candidate(Choices.NONE));
    }

    private List<Candidate> entries(Stream<? extends Catalogue.Entry> entries) {
        return entries.distinct().flatMap(this::spellings).toList();
    }

    /** Spaces in a name do not matter, so it is offered as one word. */
    private Stream<Candidate> spellings(Catalogue.Entry entry) {
        Candidate id = Candidates.described(entry.id(), console.language().name(entry));
        return console.language() == Language.KO
                ? Stream.of(id, Candidates.described(entry.ko().replace(" ", ""), entry.id()))
                : Stream.of(id);
    }
}

package dev.rollbook.shell;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.Adventure;
import dev.rollbook.games.pokemon.Catalogue;
import dev.rollbook.games.pokemon.Choices;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.play.Players;
import dev.rollbook.projections.GameFilter;
import dev.rollbook.projections.GameLists;
import dev.rollbook.projections.RaceHistory;
import dev.rollbook.text.Language;
import dev.rollbook.text.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The values that the current player could type for an option or an argument. */
@Component
final class Suggestions {

    private static final int MOST = 30;

    private final Console console;
    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final Players players;
    private final GameLists lists;
    private final RaceHistory history;
    private final Rulebook rulebook;

    Suggestions(
            Console console,
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            Players players,
            GameLists lists,
            RaceHistory history,
            Rulebook rulebook) {
        this.console = console;
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.players = players;
        this.lists = lists;
        this.history = history;
        this.rulebook = rulebook;
    }

    List<Candidate> forOption(String command, String option) {
        if (command.equals("battle start")) {
            return currentGames
                    .find(currentPlayer.get(), PokemonRules.LATEST)
                    .map(game -> held(game.state().adventure(), option))
                    .orElse(List.of());
        }
        return switch (option) {
            case "starter" -> entries(CurrentCatalogue.get().starters().stream());
            case "weapon" -> entries(CurrentCatalogue.get().weapons().stream());
            case "place" -> entries(CurrentCatalogue.get().places().stream());
            case "type" -> words(rulebook.types().stream());
            case "player" -> playerNames();
            case "car" ->
                words(history.of(currentPlayer.get().id(), null, null, MOST).stream()
                        .flatMap(race -> race.cars().stream().map(RaceHistory.Car::name)));
            default -> List.of();
        };
    }

    /** Goes by the command's synopsis, so a new command needs nothing here. */
    List<Candidate> forArgument(Commands.Declaration command) {
        String synopsis = command.command().help();
        Matcher choice =
                Pattern.compile("^[\\w -]+ [<\\[]((?:\\w+\\|)+\\w+)[>\\]]").matcher(synopsis);
        if (choice.find()) {
            return words(Arrays.stream(choice.group(1).split("\\|")));
        }
        if (synopsis.contains("<game>")) {
            return games(command.name().equals("resume") ? Status.PLAYING : null);
        }
        return synopsis.contains("<name>") || synopsis.contains("<player>") ? playerNames() : List.of();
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

    private List<Candidate> games(@Nullable Status status) {
        Language language = console.language();
        List<Candidate> numbers =
                lists.list(new GameFilter(currentPlayer.get().id(), null, status, null), MOST, 0).stream()
                        .map(game -> described(
                                String.valueOf(game.game()),
                                language.word("type", game.type()) + ", " + language.word("status", game.status())))
                        .toList();
        return numbers.isEmpty() ? numbers : Lists.with(numbers, new Candidate("last"));
    }

    private List<Candidate> playerNames() {
        return words(players.after("", 1000).stream().map(Player::name));
    }

    private List<Candidate> entries(Stream<? extends Catalogue.Entry> entries) {
        return entries.distinct().flatMap(this::spellings).toList();
    }

    /** Spaces in a name do not matter, so it is offered as one word. */
    private Stream<Candidate> spellings(Catalogue.Entry entry) {
        Candidate id = described(entry.id(), console.language().name(entry));
        return console.language() == Language.KO
                ? Stream.of(id, described(entry.ko().replace(" ", ""), entry.id()))
                : Stream.of(id);
    }

    private static List<Candidate> words(Stream<String> words) {
        return words.distinct().map(Printable::of).map(Candidate::new).toList();
    }

    private static Candidate described(String value, String description) {
        String printable = Printable.of(value);
        return new Candidate(printable, printable, null, description, null, null, true);
    }
}

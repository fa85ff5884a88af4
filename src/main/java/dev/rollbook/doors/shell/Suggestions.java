package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Status;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;

/** The values that the current player could type for an option or an argument. */
@PerTerminal
final class Suggestions {

    private static final int MOST = 30;

    private final Console console;
    private final CurrentPlayer currentPlayer;
    private final Players players;
    private final GameLists lists;
    private final GameTypes types;
    private final GameArguments games;
    private final GameViews views;
    private final ObjectProvider<GameInShell> builtIn;

    Suggestions(
            Console console,
            CurrentPlayer currentPlayer,
            Players players,
            GameLists lists,
            GameTypes types,
            GameArguments games,
            GameViews views,
            ObjectProvider<GameInShell> builtIn) {
        this.console = console;
        this.currentPlayer = currentPlayer;
        this.players = players;
        this.lists = lists;
        this.types = types;
        this.games = games;
        this.views = views;
        this.builtIn = builtIn;
    }

    List<Candidate> forOption(String command, String option) {
        return switch (option) {
            case "type" -> Candidates.words(types.names().stream());
            case "player" -> playerNames();
            case "game" -> games(Status.PLAYING);
            default ->
                builtIn.stream()
                        .flatMap(game -> game.forOption(command, option).stream())
                        .toList();
        };
    }

    List<Candidate> forArguments(Commands.Declaration command, List<String> given) {
        Syntax syntax = command.syntax();
        if (!given.isEmpty() && syntax.subject() != Syntax.Subject.MOVE) {
            return syntax.pairs() ? options(given) : List.of();
        }
        return switch (syntax.subject()) {
            case MOVE -> moves(given);
            case TYPE ->
                Candidates.words(types.all().stream()
                        .filter(type -> suits(command.name(), type))
                        .map(GameDefinition::type));
            case GAME -> games(command.name().equals("resume") ? Status.PLAYING : null);
            case PLAYER -> playerNames();
            case OTHER -> Candidates.words(Arrays.stream(syntax.choices()));
        };
    }

    private static boolean suits(String command, GameDefinition<?, ?, ?> type) {
        return switch (command) {
            case "leaderboard" -> type.ranking().isPresent();
            case "match new" -> type.seats().most() > 1;
            default -> true;
        };
    }

    private List<Candidate> options(List<String> given) {
        return Candidates.words(types.find(given.get(0)).stream()
                .flatMap(type -> type.options().stream())
                .filter(option -> given.stream().noneMatch(word -> word.startsWith(option.name() + "=")))
                .flatMap(option -> {
                    List<String> values = option.kind() == GameOption.Kind.FLAG ? List.of("true") : option.choices();
                    return values.isEmpty()
                            ? Stream.of(option.name() + "=")
                            : values.stream().map(value -> option.name() + "=" + value);
                }));
    }

    /** The next word of each open move that starts with what was given. */
    private List<Candidate> moves(List<String> given) {
        Viewer viewer = new Viewer(currentPlayer.get(), console.language());
        return Candidates.words(games.atHand().stream()
                .flatMap(game -> views.moves(games.load(game), viewer).stream())
                .map(move ->
                        List.of(NamedValues.typed(move.move(), move.arguments()).split(" ", -1)))
                .filter(words -> words.size() > given.size()
                        && words.subList(0, given.size()).equals(given))
                .map(words -> words.get(given.size())));
    }

    private List<Candidate> games(@Nullable Status status) {
        Language language = console.language();
        List<Candidate> numbers =
                lists.list(new GameFilter(currentPlayer.get().id(), null, status, null), MOST, 0).stream()
                        .map(game -> Candidates.described(
                                String.valueOf(game.game()),
                                language.word("type", game.type()) + ", " + language.word("status", game.status())))
                        .toList();
        return numbers.isEmpty() ? numbers : Lists.with(numbers, new Candidate("last"));
    }

    private List<Candidate> playerNames() {
        return Candidates.words(players.after("", 1000).stream().map(Player::name));
    }
}

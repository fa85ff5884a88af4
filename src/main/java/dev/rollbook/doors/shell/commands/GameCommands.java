package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.NamedValues;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.views.MoveView;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Seed;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

/** Plays any game, from its definition alone. */
@Component
public final class GameCommands implements CommandGroup {

    private final GameTypes types;
    private final GenericPlay play;
    private final MatchCommands matches;
    private final GameArguments games;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final TypedTimes times;
    private final Questions questions;
    private final Moves moves;
    private final FieldQuestions fields;

    GameCommands(
            GameTypes types,
            GenericPlay play,
            MatchCommands matches,
            GameArguments games,
            CurrentPlayer currentPlayer,
            Console console,
            TypedTimes times,
            Questions questions,
            Moves moves,
            FieldQuestions fields) {
        this.fields = fields;
        this.types = types;
        this.play = play;
        this.matches = matches;
        this.games = games;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.times = times;
        this.questions = questions;
        this.moves = moves;
    }

    @Command(name = "game types", group = "play", help = "game types [--csv]")
    @Syntax(csv = true)
    public void types() {
        List<GameTypeView> all = GameTypeView.all(types, console.language());
        console.result(
                all,
                console.table(
                                "table.types",
                                all,
                                type -> List.of(
                                        type.type(),
                                        type.name(),
                                        type.seats().least() == type.seats().most()
                                                ? type.seats().least()
                                                : type.seats().least() + "-"
                                                        + type.seats().most(),
                                        type.options().stream()
                                                .map(GameCommands::describe)
                                                .collect(joining(" "))))
                        .uncut());
    }

    @Command(name = "game new", group = "play", help = "game new <type> [name=value ...] [--seed S]")
    @Syntax(subject = Subject.TYPE, pairs = true, needs = "<type>")
    public void start(@Arguments List<String> words, @Option(longName = "seed") @Nullable String typedSeed) {
        GameDefinition<?, ?, ?> type = types.named(words.get(0));
        Seed seed = Seed.chosenOrRandom(typedSeed);
        Map<String, Object> options = NamedValues.of(words.stream().skip(1).toList());
        for (GameOption option : type.options()) {
            if (option.required()
                    && questions.atTerminal()
                    && options.keySet().stream().noneMatch(option.name()::equalsIgnoreCase)) {
                options.put(
                        option.name(), questions.required(null, option.name(), option.name() + "=" + option.value()));
            }
        }
        options = times.exact(options, type.options());
        if (type.seats().isMatch()) {
            matches.openTable(type, options, seed, false);
        } else {
            moves.show(play.start(currentPlayer.get(), type, options, seed, Guard.NONE));
        }
    }

    @Command(name = "game move", group = "play", help = "game move <move> [name=value ...] [--game N]")
    @Syntax(subject = Subject.MOVE, pairs = true, needs = "<move>")
    public void move(@Arguments List<String> words, @Option @Nullable String game) {
        String move = words.get(0);
        Map<String, Object> arguments = NamedValues.of(words.stream().skip(1).toList());
        long number = games.orWithMove(game, move);
        moves.show(play.move(currentPlayer.get(), number, move, completed(number, move, arguments), Guard.NONE));
    }

    @Command(name = "game show", group = "play", help = "game show [<game>]")
    @Syntax(subject = Subject.GAME)
    public void show(@Argument(index = 0) @Nullable String game) {
        moves.showSituation(games.load(games.orLatest(game)));
    }

    /** A person is asked for what is missing, if only one open move has that name. */
    private Map<String, Object> completed(long number, String move, Map<String, Object> arguments) {
        List<MoveView> named = questions.atTerminal()
                ? moves.open(games.load(number)).stream()
                        .filter(open -> open.move().equalsIgnoreCase(move))
                        .toList()
                : List.of();
        return named.size() == 1 && named.get(0).fields() != null
                ? fields.complete(named.get(0), arguments)
                : arguments;
    }

    private static String describe(GameTypeView.OptionView option) {
        String value = option.choices().isEmpty()
                ? requireNonNullElse(option.value(), "…")
                : String.join("|", option.choices());
        return option.required() ? option.name() + "=" + value : "[" + option.name() + "=" + value + "]";
    }
}

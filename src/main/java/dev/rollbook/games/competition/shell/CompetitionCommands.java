package dev.rollbook.games.competition.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.NamedValues;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.competition.Competitions;
import dev.rollbook.games.competition.NewCompetition;
import dev.rollbook.games.competition.Steward;
import dev.rollbook.games.competition.WantedRuling;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.members.Actor;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;

/** The shell is the operator's, so it may organise any competition. Without a number, a command means the player's latest. */
@PerTerminal
public final class CompetitionCommands implements CommandGroup {

    private static final String RULE =
            "competition rule <fixture> <winner=P|result=draw|result=void|until=T|withdraw=P> --reason TEXT [--game N]";

    private final Competitions competitions;
    private final Steward steward;
    private final CompetitionPrinter printer;
    private final GameLinks links;
    private final CurrentPlayer currentPlayer;
    private final GameArguments games;
    private final TypedTimes times;
    private final Console console;

    CompetitionCommands(
            Competitions competitions,
            Steward steward,
            CompetitionPrinter printer,
            GameLinks links,
            CurrentPlayer currentPlayer,
            GameArguments games,
            TypedTimes times,
            Console console) {
        this.competitions = competitions;
        this.steward = steward;
        this.printer = printer;
        this.links = links;
        this.currentPlayer = currentPlayer;
        this.games = games;
        this.times = times;
        this.console = console;
    }

    /** The values that are not the competition's own are options of its matches. */
    @Command(
            name = "competition new",
            group = "competition",
            help = "competition new <league|knockout> <type> [name=value ...]")
    @Syntax(
            pairs = true,
            choices = {"league", "knockout"},
            needs = {"<league|knockout>", "<type>"})
    public void open(@Arguments List<String> words) {
        Map<String, Object> options = NamedValues.of(words.stream().skip(2).toList());
        Map<String, Object> own = new HashMap<>();
        for (String name : List.copyOf(options.keySet())) {
            if (name.matches("(?i)title|roundSeconds|legs|from|top")) {
                own.put(name, options.remove(name));
            }
        }
        NewCompetition wanted = Given.read(
                own,
                given -> new NewCompetition(
                        words.get(0),
                        words.get(1),
                        given.textOrNull("title"),
                        options,
                        count(given, "roundSeconds"),
                        count(given, "legs"),
                        given.has("from") ? games.number(given.text("from")) : null,
                        count(given, "top")));
        printer.show(competitions.open(currentPlayer.get(), wanted, console.language(), Guard.NONE));
    }

    @Command(name = "competition join", group = "competition", help = "competition join <invite>")
    @Syntax(needs = "<invite>")
    public void join(@Argument(index = 0) String invite) {
        long number = links.find(invite)
                .orElseThrow(() -> new Rejection("match.bad-invite"))
                .gameId();
        printer.show(competitions.join(currentPlayer.get(), number, invite, Guard.NONE));
    }

    @Command(name = "competition leave", group = "competition", help = "competition leave [<game>]")
    @Syntax(subject = Syntax.Subject.GAME)
    public void leave(@Argument(index = 0) @Nullable String game) {
        printer.show(competitions.leave(currentPlayer.get(), number(game), Guard.NONE));
    }

    @Command(name = "competition add", group = "competition", help = "competition add <player> [--game N]")
    @Syntax(subject = Syntax.Subject.PLAYER, needs = "<player>")
    public void add(@Argument(index = 0) String player, @Option @Nullable String game) {
        printer.show(competitions.add(asker(), number(game), player));
    }

    @Command(name = "competition remove", group = "competition", help = "competition remove <player> [--game N]")
    @Syntax(subject = Syntax.Subject.PLAYER, needs = "<player>")
    public void remove(@Argument(index = 0) String player, @Option @Nullable String game) {
        printer.show(competitions.remove(asker(), number(game), player));
    }

    @Command(name = "competition appoint", group = "competition", help = "competition appoint <player> [--game N]")
    @Syntax(subject = Syntax.Subject.PLAYER, needs = "<player>")
    public void appoint(@Argument(index = 0) String player, @Option @Nullable String game) {
        printer.show(competitions.appoint(asker(), number(game), player));
    }

    @Command(name = "competition start", group = "competition", help = "competition start [<game>] [--ratings]")
    @Syntax(subject = Syntax.Subject.GAME)
    public void start(@Argument(index = 0) @Nullable String game, @Option boolean ratings) {
        printer.show(competitions.start(asker(), number(game), ratings));
    }

    @Command(name = "competition cancel", group = "competition", help = "competition cancel [<game>]")
    @Syntax(subject = Syntax.Subject.GAME)
    public void cancel(@Argument(index = 0) @Nullable String game) {
        printer.show(competitions.cancel(asker(), number(game)));
    }

    @Command(name = "competition rule", group = "competition", help = RULE)
    @Syntax(pairs = true, phrases = "reason", needs = "<fixture>")
    public void rule(
            @Arguments List<String> words, @Option(required = true) String reason, @Option @Nullable String game) {

        Map<String, Object> values = NamedValues.of(words.stream().skip(1).toList());
        values.put("fixture", words.get(0).replaceFirst("^#", ""));
        WantedRuling wanted = Given.read(
                values,
                given -> new WantedRuling(
                        given.number("fixture", 0, Integer.MAX_VALUE),
                        given.textOrNull("winner"),
                        given.textOrNull("result"),
                        times.exact("until", given.textOrNull("until"), true),
                        given.textOrNull("withdraw"),
                        reason));
        printer.show(competitions.rule(asker(), number(game), wanted));
    }

    @Command(name = "competition show", group = "competition", help = "competition show [<game>] [--round N] [--csv]")
    @Syntax(subject = Syntax.Subject.GAME, csv = true)
    public void show(@Argument(index = 0) @Nullable String game, @Option @Nullable String round) {
        Game<Competition, ?, ?> shown = steward.caughtUp(number(game));
        if (round == null) {
            printer.show(shown);
        } else {
            int last = Math.max(1, shown.state().rounds());
            printer.showRound(shown, Given.read(Map.of("--round", round), given -> given.number("--round", 1, last)));
        }
    }

    @Command(name = "competition list", group = "competition", help = "competition list [--csv]")
    @Syntax(csv = true)
    public void list() {
        printer.list(competitions.list(null));
    }

    private static @Nullable Integer count(Given given, String name) {
        return given.has(name) ? given.number(name, 0, Integer.MAX_VALUE) : null;
    }

    private Competitions.Asker asker() {
        return new Competitions.Asker(currentPlayer.get(), Actor.inShell(), Guard.NONE);
    }

    private long number(@Nullable String typed) {
        if (typed != null) {
            return games.number(typed);
        }
        return competitions.list(currentPlayer.get()).stream()
                .findFirst()
                .orElseThrow(() -> new Rejection("competition.none"))
                .gameId();
    }
}

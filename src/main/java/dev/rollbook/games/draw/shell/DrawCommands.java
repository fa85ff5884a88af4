package dev.rollbook.games.draw.shell;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.NamedValues;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.shell.commands.Values;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.BeaconRelays;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.games.draw.Draws;
import dev.rollbook.games.draw.DueDraws;
import dev.rollbook.games.draw.NewDraw;
import dev.rollbook.games.draw.StoredDraws;
import dev.rollbook.games.draw.lists.ListChoices;
import dev.rollbook.games.draw.lists.NamedEntrant;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.Entrants;
import dev.rollbook.games.draw.rules.Entry;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.record.journal.Game;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;

/** The shell is the operator's, so it may organise any draw. Without a number, a command means the player's latest. */
@PerTerminal
public final class DrawCommands implements CommandGroup {

    private static final String LIST =
            "[--file F] [--column C] [--tickets C] [--header yes|no] [--encoding E] [--sheet S]";
    private static final String ADD = "draw add [<names>] " + LIST + " [--game N]";

    private final Draws draws;
    private final StoredDraws stored;
    private final DueDraws due;
    private final DrawViews views;
    private final BeaconRelays relays;
    private final ListFiles files;
    private final DrawPrinter printer;
    private final CurrentGames currentGames;
    private final CurrentPlayer currentPlayer;
    private final GameArguments games;
    private final TypedTimes times;
    private final Questions questions;
    private final Console console;

    DrawCommands(
            Draws draws,
            StoredDraws stored,
            DueDraws due,
            DrawViews views,
            BeaconRelays relays,
            ListFiles files,
            DrawPrinter printer,
            CurrentGames currentGames,
            CurrentPlayer currentPlayer,
            GameArguments games,
            TypedTimes times,
            Questions questions,
            Console console) {
        this.draws = draws;
        this.stored = stored;
        this.due = due;
        this.views = views;
        this.relays = relays;
        this.files = files;
        this.printer = printer;
        this.currentGames = currentGames;
        this.currentPlayer = currentPlayer;
        this.games = games;
        this.times = times;
        this.questions = questions;
        this.console = console;
    }

    @Command(name = "draw new", group = "draw", help = "draw new title=T prizes=A,B [name=value ...] " + LIST)
    @Syntax(
            pairs = true,
            phrases = {"column", "tickets", "sheet"})
    public void open(
            @Arguments List<String> words,
            @Option @Nullable String file,
            @Option @Nullable String column,
            @Option @Nullable String tickets,
            @Option @Nullable String header,
            @Option @Nullable String encoding,
            @Option @Nullable String sheet) {
        TypedDraw typed = TypedDraw.of(times.exact(NamedValues.of(words), TypedDraw.OPTIONS), console.language());
        List<NamedEntrant> entrants =
                entrants(typed.entrants(), file, choices(column, tickets, header, encoding, sheet));
        String warning = relays.warningFor(typed.wanted(), console.language());
        printer.show(draws.open(currentPlayer.get(), typed.wanted(), entrants, Guard.NONE), warning);
        if (typed.wanted().closesAt() == null) {
            console.hint("draw.shell.next");
        }
    }

    @Command(name = "draw add", group = "draw", help = ADD)
    @Syntax(phrases = {"column", "tickets", "sheet"})
    public void add(
            @Argument(index = 0) @Nullable String names,
            @Option @Nullable String file,
            @Option @Nullable String column,
            @Option @Nullable String tickets,
            @Option @Nullable String header,
            @Option @Nullable String encoding,
            @Option @Nullable String sheet,
            @Option @Nullable String game) {
        long number = number(game);
        String typed = file == null ? questions.required(names, "<names>", ADD) : requireNonNullElse(names, "");
        List<NamedEntrant> entrants = entrants(typed, file, choices(column, tickets, header, encoding, sheet));
        printer.show(draws.add(number, entrants, Guard.NONE), null);
    }

    @Command(name = "draw remove", group = "draw", help = "draw remove <number> [--game N]")
    @Syntax(needs = "<number>")
    public void remove(@Argument(index = 0) String typed, @Option @Nullable String game) {
        int entrant = entrant(typed);
        printer.showChange(draws.remove(number(game), entrant), console.text("draw.told.removed", entrant));
    }

    @Command(name = "draw seal", group = "draw", help = "draw seal [<game>]")
    @Syntax(subject = Subject.GAME)
    public void seal(@Argument(index = 0) @Nullable String game) {
        Game<Draw, ?, ?> open = stored.get(number(game));
        open.state().require(DrawPhase.OPEN);
        confirm("draw.shell.confirm-seal", () -> Lists.with(printer.alike(open), printer.situation(open)));
        printer.show(draws.seal(open.number()), null);
    }

    @Command(name = "draw cancel", group = "draw", help = "draw cancel [<game>]")
    @Syntax(subject = Subject.GAME)
    public void cancel(@Argument(index = 0) @Nullable String game) {
        printer.show(draws.cancel(number(game)), null);
    }

    @Command(name = "draw settle", group = "draw", help = "draw settle <value> [--game N]")
    @Syntax(needs = "<value>")
    public void settle(@Argument(index = 0) String typed, @Option @Nullable String game) {
        Game<Draw, ?, ?> sealed = due.caughtUp(number(game));
        String value = sealed.state().valueOf(typed);
        if (sealed.state().phase() == DrawPhase.SEALED && sealed.state().round().isEmpty()) {
            confirm("draw.shell.confirm-numbers", () -> List.of(printer.situation(sealed), value.replace(',', ' ')));
        }
        printer.show(draws.settle(sealed.number(), value), null);
    }

    @Command(name = "draw pass", group = "draw", help = "draw pass <number> --reason TEXT [--game N]")
    @Syntax(phrases = "reason", needs = "<number>")
    public void pass(
            @Argument(index = 0) String typed, @Option(required = true) String reason, @Option @Nullable String game) {
        int entrant = entrant(typed);
        printer.show(draws.pass(due.caughtUp(number(game)).number(), entrant, reason), null);
    }

    @Command(name = "draw forget", group = "draw", help = "draw forget [<number>] [--all] [--game N]")
    public void forget(
            @Argument(index = 0) @Nullable String typed, @Option boolean all, @Option @Nullable String game) {
        if (all == (typed != null)) {
            throw new UsageError("draw.shell.forget-whom");
        }
        Game<Draw, ?, ?> draw = stored.get(number(game));
        Integer entrant = typed == null ? null : entrant(typed);
        if (all) {
            confirm("draw.shell.confirm-forget", () -> List.of(printer.situation(draw)));
        }
        printer.showChange(
                draws.forget(draw.number(), entrant),
                entrant == null ? console.text("draw.shell.forgot-all") : console.text("draw.shell.forgot", entrant));
    }

    @Command(name = "draw show", group = "draw", help = "draw show [<game>] [--entrants] [--csv]")
    @Syntax(subject = Subject.GAME, csv = true)
    public void show(@Argument(index = 0) @Nullable String game, @Option boolean entrants) {
        Game<Draw, ?, ?> draw = due.caughtUp(number(game));
        if (entrants || (console.isCsv() && draw.state().phase() != DrawPhase.DRAWN)) {
            printer.showEntrants(draw);
        } else if (console.isCsv()) {
            printer.showPicks(draw);
        } else {
            printer.show(draw, due.isOverdue(draw) ? console.text("draw.shell.overdue") : null);
        }
    }

    @Command(name = "draw links", group = "draw", help = "draw links [<game>] [--renew]")
    @Syntax(subject = Subject.GAME)
    public void links(@Argument(index = 0) @Nullable String game, @Option boolean renew) {
        Game<Draw, ?, ?> draw = stored.get(number(game));
        if (renew) {
            views.renewOrganiserLink(draw.number());
        }
        printer.showLinks(draw);
    }

    /** For typed names, {@code --tickets} is how many each has. */
    private List<NamedEntrant> entrants(String names, @Nullable String file, ListChoices choices) {
        if (file == null && !choices.equals(new ListChoices(null, choices.tickets(), null, null, null))) {
            throw new UsageError("draw.shell.needs-file");
        }
        int each = file == null ? Values.number("--tickets", choices.tickets(), 1, Entry.MAX_TICKETS, 1) : 1;
        List<NamedEntrant> typed = NewDraw.commaSeparated(names).stream()
                .map(name -> new NamedEntrant(name, each))
                .toList();
        return file == null ? typed : Lists.join(files.read(file, choices), typed);
    }

    /** What cannot be taken back is confirmed by a person. A script is taken at its word. */
    private void confirm(String question, Supplier<List<String>> facts) {
        if (questions.atTerminal()) {
            console.say(facts.get());
            if (questions.menu(question, 0, "draw.shell.yes", "draw.shell.no") != 1) {
                throw new Cancelled();
            }
        }
    }

    private long number(@Nullable String typed) {
        return typed != null
                ? games.number(typed)
                : currentGames
                        .currentOrLatest(currentPlayer.get(), DrawRules.TYPE)
                        .orElseThrow(() -> new Rejection("draw.none"));
    }

    private static int entrant(String typed) {
        return Values.number("<number>", typed, 1, Entrants.MAX_NUMBER);
    }

    private static ListChoices choices(
            @Nullable String column,
            @Nullable String tickets,
            @Nullable String header,
            @Nullable String encoding,
            @Nullable String sheet) {
        Boolean headed =
                header == null ? null : Given.read(Map.of("--header", header), given -> given.flag("--header"));
        return new ListChoices(column, tickets, headed, encoding, sheet);
    }
}

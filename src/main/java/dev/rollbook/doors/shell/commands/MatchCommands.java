package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.NamedValues;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TypedTimes;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Seats;
import dev.rollbook.members.Actor;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.matches.OperatorsTable;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

/** The table in the shell. It pledges nothing: a secret on the operator's own machine would protect nobody. */
@Component
public final class MatchCommands implements CommandGroup {

    private final GameTypes types;
    private final GenericPlay play;
    private final Matches matches;
    private final GameLinks links;
    private final Lobby lobby;
    private final OperatorsTable operatorsTable;
    private final GameArguments games;
    private final SiteAddress site;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final TypedTimes times;
    private final Moves moves;

    MatchCommands(
            GameTypes types,
            GenericPlay play,
            Matches matches,
            GameLinks links,
            Lobby lobby,
            OperatorsTable operatorsTable,
            GameArguments games,
            SiteAddress site,
            CurrentPlayer currentPlayer,
            Console console,
            TypedTimes times,
            Moves moves) {
        this.types = types;
        this.play = play;
        this.matches = matches;
        this.links = links;
        this.lobby = lobby;
        this.operatorsTable = operatorsTable;
        this.games = games;
        this.site = site;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.times = times;
        this.moves = moves;
    }

    @Command(
            name = "match new",
            group = "play",
            help = "match new <type> [name=value ...] [--bot] [--host-only] [--seed S]")
    @Syntax(subject = Subject.TYPE, pairs = true, needs = "<type>")
    public void open(
            @Arguments List<String> words,
            @Option boolean bot,
            @Option(longName = "host-only") boolean hostOnly,
            @Option @Nullable String seed) {
        GameDefinition<?, ?, ?> type = types.named(words.get(0));
        if (!type.seats().isMatch()) {
            throw new Rejection("match.one-seat", type.type());
        }
        Map<String, Object> options =
                times.exact(NamedValues.of(words.stream().skip(1).toList()), type.options());
        if (bot) {
            options.put("bot", true);
        }
        openTable(type, options, Seed.chosenOrRandom(seed), hostOnly);
    }

    @Command(name = "match join", group = "play", help = "match join <invite>")
    @Syntax(needs = "<invite>")
    public void join(@Argument(index = 0) String invite) {
        // An invitation has 32 digits, so a short number is that of a match with a reserved seat.
        if (Characters.plainDigits(Characters.strip(invite)).matches("[#＃]?[0-9]{1,18}")) {
            moves.show(takeSeat(games.number(invite), null));
            return;
        }
        moves.show(takeSeat(
                links.find(invite)
                        .orElseThrow(() -> new Rejection("match.bad-invite"))
                        .gameId(),
                invite));
    }

    @Command(name = "match leave", group = "play", help = "match leave [<game>]")
    @Syntax(subject = Subject.GAME)
    public void leave(@Argument(index = 0) @Nullable String game) {
        moves.show(matches.leave(currentPlayer.get(), games.orMatch(game), null, Guard.NONE));
    }

    @Command(name = "match decline", group = "play", help = "match decline <game>")
    @Syntax(subject = Syntax.Subject.GAME, needs = "<game>")
    public void decline(@Argument(index = 0) String game) {
        moves.show(matches.decline(currentPlayer.get(), games.number(game), Guard.NONE));
    }

    @Command(name = "match remove", group = "play", help = "match remove [<game>] --seat N")
    @Syntax(subject = Subject.GAME)
    public void remove(@Argument(index = 0) @Nullable String game, @Option(required = true) String seat) {
        moves.show(matches.leave(
                currentPlayer.get(), games.orMatch(game), Values.number("--seat", seat, 1, Seats.LIMIT), Guard.NONE));
    }

    @Command(name = "match close", group = "play", help = "match close [<game>] [--operator]")
    @Syntax(subject = Subject.GAME)
    public void close(@Argument(index = 0) @Nullable String game, @Option boolean operator) {
        moves.show(
                operator
                        ? operatorsTable.close(Actor.inShell(), games.orMatch(game))
                        : matches.close(currentPlayer.get(), games.orMatch(game), Guard.NONE));
    }

    @Command(name = "match cancel", group = "play", help = "match cancel [<game>] [--operator]")
    @Syntax(subject = Subject.GAME)
    public void cancel(@Argument(index = 0) @Nullable String game, @Option boolean operator) {
        moves.show(
                operator
                        ? operatorsTable.cancel(Actor.inShell(), games.orMatch(game))
                        : matches.cancel(currentPlayer.get(), games.orMatch(game), Guard.NONE));
    }

    @Command(name = "match list", group = "play", help = "match list [--csv]")
    @Syntax(csv = true)
    public void list() {
        List<Lobby.LobbyEntry> entries = lobby.of(currentPlayer.get());
        Language language = console.language();
        console.result(
                entries,
                console.table(
                                "table.lobby",
                                entries,
                                entry -> List.of(
                                        entry.game(),
                                        language.word("type", entry.type()),
                                        entry.title(),
                                        entry.host(),
                                        entry.awaited()
                                                ? console.text("phase.yours")
                                                : language.word("phase", entry.phase()),
                                        entry.seatsTaken() + "/" + entry.maxSeats(),
                                        console.time(entry.deadline()),
                                        requireNonNullElse(entry.invite(), "")))
                        .uncut());
    }

    void openTable(GameDefinition<?, ?, ?> type, Map<String, Object> options, Seed seed, boolean hostOnly) {
        Game<?, ?, ?> opened = play.start(currentPlayer.get(), type, options, seed, Guard.NONE);
        Game<?, ?, ?> game = games.load((hostOnly ? opened : takeSeat(opened.number(), null)).number());
        List<String> lines = new ArrayList<>(moves.storyAfter(0, game));
        Optional<Match<?>> open = HostedMatch.open(game);
        if (open.filter(match -> !match.absent().isEmpty()).isPresent()) {
            lines.add(console.text("match.challenged", game.number()));
        } else if (open.isPresent()) {
            String invite = links.issue(game.number(), GameLink.Kind.INVITE);
            Collections.addAll(
                    lines,
                    console.text("match.invite", invite),
                    console.text("match.invite-url", site.of(GameLink.Kind.INVITE.path(invite))));
        }
        moves.show(game, 0, lines);
    }

    private Game<?, ?, ?> takeSeat(long number, @Nullable String invite) {
        return matches.join(currentPlayer.get(), number, invite, null, Guard.NONE);
    }
}

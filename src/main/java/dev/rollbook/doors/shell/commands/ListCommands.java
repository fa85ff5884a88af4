package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TablePrinter;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class ListCommands implements CommandGroup {

    private final GameLists lists;
    private final Stories stories;
    private final GameViews views;
    private final Moves moves;
    private final Players players;
    private final Rulebook rulebook;
    private final GameNumbers numbers;
    private final Console console;
    private final CallerFiles files;
    private final TablePrinter tables;
    private final FileListing fileListing;
    private final Games journal;

    ListCommands(
            GameLists lists,
            Stories stories,
            GameViews views,
            Moves moves,
            Players players,
            Rulebook rulebook,
            GameNumbers numbers,
            Console console,
            TablePrinter tables,
            FileListing fileListing,
            CallerFiles files,
            Games journal) {
        this.files = files;
        this.fileListing = fileListing;
        this.lists = lists;
        this.stories = stories;
        this.views = views;
        this.moves = moves;
        this.players = players;
        this.rulebook = rulebook;
        this.numbers = numbers;
        this.console = console;
        this.tables = tables;
        this.journal = journal;
    }

    @Command(
            name = "games",
            group = "look",
            help = "games [--file F] [--type T] [--player P] [--limit N] [--page N] [--csv]")
    @Syntax(csv = true)
    public void games(
            @Option(longName = "file") @Nullable String file,
            @Option(longName = "type") @Nullable String type,
            @Option(longName = "player") @Nullable String player,
            @Option(longName = "limit") @Nullable String typedLimit,
            @Option(longName = "page") @Nullable String page) {
        if (file != null) {
            int most = typedLimit == null && page == null ? TablePrinter.MOST_ROWS : Values.limit(typedLimit);
            files.visit(file, path -> fileListing.show(path, type, player, most, Values.skip(page, most)));
            return;
        }
        int limit = Values.limit(typedLimit);
        long skip = Values.skip(page, limit);
        GameFilter filter = GameFilter.of(
                player == null ? null : players.named(player).id(),
                type == null ? null : Values.oneOf(type, rulebook.types()));
        List<ListedGame> found = lists.list(filter, limit + 1, skip);
        List<ListedGame> games = found.subList(0, Math.min(limit, found.size()));
        console.result(games, tables.of("table.games", games, this::cells));
        if (found.size() > limit) {
            console.hint("next.page", skip / limit + 2);
        }
    }

    @Command(name = "events", group = "look", help = "events <game> [--csv]")
    @Syntax(subject = Subject.GAME, csv = true, needs = "<game>")
    public void events(@Argument(index = 0) String game) {
        StoredGame stored = journal.record(numbers.of(game));
        List<EventView> events = views.events(stored, moves.viewer(), true, 0);
        console.result(
                events,
                tables.uncut(
                        "table.events",
                        events,
                        event -> List.of(
                                event.version(),
                                event.command(),
                                event.type(),
                                event.payload().isString() ? event.payload().asString() : event.payload())));
    }

    private static String names(ListedGame game) {
        return game.players().isEmpty() ? game.player() : String.join(", ", game.players());
    }

    private List<Object> cells(ListedGame game) {
        Language language = console.language();

        return List.of(
                game.game(),
                language.word("type", game.type()),
                console.isCsv() ? names(game) : Characters.excerpt(names(game)),
                language.word("status", game.status()),
                language.origin(game.origin(), game.imported()),
                TablePrinter.time(game.startedAt()),
                stories.headline(language, game));
    }
}

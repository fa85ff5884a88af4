package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.play.commands.Players;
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
    private final GameArguments games;
    private final Console console;
    private final CallerFiles files;
    private final FileListing fileListing;

    ListCommands(
            GameLists lists,
            Stories stories,
            GameViews views,
            Moves moves,
            Players players,
            Rulebook rulebook,
            GameArguments games,
            Console console,
            FileListing fileListing,
            CallerFiles files) {
        this.files = files;
        this.fileListing = fileListing;
        this.lists = lists;
        this.stories = stories;
        this.views = views;
        this.moves = moves;
        this.players = players;
        this.rulebook = rulebook;
        this.games = games;
        this.console = console;
    }

    @Command(
            name = "games",
            group = "look",
            help = "games [--file F] [--type T] [--player P] [--limit N] [--page N] [--csv]")
    @Syntax(csv = true)
    public void games(
            @Option @Nullable String file,
            @Option @Nullable String type,
            @Option @Nullable String player,
            @Option(longName = "limit") @Nullable String typedLimit,
            @Option @Nullable String page) {
        if (file != null) {
            int most = typedLimit == null && page == null ? PrintedTable.MOST_ROWS : Values.limit(typedLimit);
            files.visit(file, path -> fileListing.show(path, type, player, most, Values.skip(page, most)));
            return;
        }
        int limit = Values.limit(typedLimit);
        long skip = Values.skip(page, limit);
        GameFilter filter = GameFilter.of(
                player == null ? null : players.named(player).id(),
                type == null ? null : Values.oneOf(type, rulebook.types()));
        List<ListedGame> found = lists.list(filter, limit + 1, skip);
        console.list("table.games", found.subList(0, Math.min(limit, found.size())), this::cells);
        if (found.size() > limit) {
            console.hint("next.page", skip / limit + 2);
        }
    }

    @Command(name = "events", group = "look", help = "events <game> [--csv]")
    @Syntax(subject = Subject.GAME, csv = true, needs = "<game>")
    public void events(@Argument(index = 0) String game) {
        StoredGame stored = games.record(game);
        List<EventView> events = views.events(stored, moves.viewer(), true, 0);
        console.result(
                events,
                console.table(
                                "table.events",
                                events,
                                event -> List.of(
                                        event.version(),
                                        event.command(),
                                        event.type(),
                                        event.payload().isString()
                                                ? event.payload().asString()
                                                : event.payload()))
                        .uncut());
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
                console.time(game.startedAt()),
                stories.headline(language, game));
    }
}

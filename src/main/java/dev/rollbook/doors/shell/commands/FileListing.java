package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.archive.FileGames;
import dev.rollbook.proof.archive.GameInFile;
import dev.rollbook.proof.audit.Receipt;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the games of a file as a table. */
@PerTerminal
final class FileListing {

    /** In a narrower terminal the UUID is left out: cut short it would find nothing, and the receipt finds the game. */
    private static final int ROOM_FOR_UUIDS = 150;

    private final FileGames files;
    private final GameTypes types;
    private final Console console;
    private final Reports reports;

    FileListing(FileGames files, GameTypes types, Console console, Reports reports) {
        this.files = files;
        this.types = types;
        this.console = console;
        this.reports = reports;
    }

    void show(Path file, @Nullable String type, @Nullable String player, int limit, long skip) {
        FileGames.Listing listing = files.list(
                file,
                type == null ? null : types.named(type).type(),
                player,
                limit,
                skip,
                console.progress("progress.verify"));
        boolean wide = console.isCsv() || console.width() >= ROOM_FOR_UUIDS;
        console.result(
                listing.games(),
                console.table(
                                wide ? "table.file-games.wide" : "table.file-games",
                                listing.games(),
                                game -> wide ? Lists.with(cells(game), game.id()) : cells(game))
                        .uncut());
        reports.fail(listing.report());
        if (listing.games().stream().anyMatch(FileListing::hasSeats)) {
            console.notice("result.names");
        }
        if (listing.more()) {
            console.hint("next.page", skip / limit + 2);
        }
    }

    private List<Object> cells(GameInFile game) {
        Language language = console.language();
        String receipt = game.receipt();
        return List.of(
                requireNonNullElse(game.game(), ""),
                console.isCsv() ? receipt : receipt.substring(0, Math.min(receipt.length(), Receipt.LEAST_DIGITS)),
                language.word("type", game.type()),
                names(game.players()),
                game.status() == null
                        ? language.word("verdict", game.verdict())
                        : language.word("status", game.status()),
                language.origin(game.origin(), false),
                console.time(game.startedAt()),
                result(game));
    }

    private String result(GameInFile game) {
        if (hasSeats(game)) {
            return Stories.withSeats(console.language(), game.winners(), game.players());
        }
        return game.winners().isEmpty() ? headline(game) : names(game.winners());
    }

    private static boolean hasSeats(GameInFile game) {
        return game.players().size() > 1
                && !game.winners().isEmpty()
                && game.players().containsAll(game.winners());
    }

    private String names(List<String> names) {
        String all = String.join(", ", names);
        return console.isCsv() ? all : Characters.excerpt(all);
    }

    private String headline(GameInFile game) {
        return game.headline().isEmpty()
                ? ""
                : types.named(game.type()).teller().headline(console.language(), game.headline());
    }
}

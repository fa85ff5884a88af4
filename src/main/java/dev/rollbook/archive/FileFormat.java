package dev.rollbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.journal.Header;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.Migrations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** The format of a file. A backup has that of the store, and an export the oldest that can hold its games. */
final class FileFormat {

    static final int FIRST = 1;
    static final int LATEST = Migrations.FORMAT;

    /** The first in which an export may give its games' numbers. */
    static final int WITH_NUMBERS = 2;

    private static final List<String> FIRST_TYPES = linesOf("db/format-1-games.txt");
    private static final List<String> FIRST_ORIGINS = List.of("played", "chosen-seed", "simulated", "forked");

    private FileFormat() {}

    /** Format 1 is for the games that release 1.0.0 could have played. */
    static int neededBy(StoredGame game) {
        Header header = game.header();
        boolean known = FIRST_TYPES.contains(header.type())
                && FIRST_ORIGINS.contains(header.origin())
                && header.rulesVersion() == 1
                && game.events().stream().allMatch(event -> event.schemaVersion() == 1);
        return known ? FIRST : 2;
    }

    private static List<String> linesOf(String resource) {
        try {
            return new ClassPathResource(resource)
                    .getContentAsString(UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.rollbook.proof.archive;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * How often a server backs up, and how many backups it keeps.
 *
 * @param folder absolute, or relative to the data folder
 */
public record BackupPlan(Duration every, int keep, Path folder) {

    private static final Map<String, String> WORDS = Map.of("hourly", "1h", "daily", "1d", "weekly", "1w");

    /** Empty if backups are turned off. */
    public static Optional<BackupPlan> from(Map<String, String> environment) {
        Map<String, String> given = new HashMap<>(environment);
        given.replaceAll((name, value) -> value.strip());
        given.values().removeIf(String::isEmpty);
        String every = given.getOrDefault("ROLLBOOK_BACKUP_EVERY", "daily");
        if (every.matches("(?i)off|never|0")) {
            return Optional.empty();
        }
        String keep = given.getOrDefault("ROLLBOOK_BACKUP_KEEP", "7");
        if (!keep.matches("[1-9][0-9]{0,4}")) {
            throw new Rejection("schedule.bad-keep", Characters.excerpt(keep));
        }
        String folder = given.getOrDefault("ROLLBOOK_BACKUP_DIR", "backups");
        try {
            return Optional.of(new BackupPlan(interval(every), Integer.parseInt(keep), Settings.expandHome(folder)));
        } catch (InvalidPathException e) {
            throw new Rejection("file.unwritable", folder, e.getReason());
        }
    }

    private static Duration interval(String typed) {
        return Times.span(WORDS.getOrDefault(typed.toLowerCase(Locale.ROOT), typed))
                .filter(span -> !span.isZero())
                .orElseThrow(() -> new Rejection("schedule.bad-interval", Characters.excerpt(typed)));
    }
}

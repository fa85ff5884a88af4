package dev.rollbook.proof.archive;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How often a server backs up, and how many backups it keeps.
 *
 * @param folder absolute, or relative to the data folder
 */
public record BackupPlan(Duration every, int keep, Path folder) {

    private static final Pattern INTERVAL =
            Pattern.compile("([1-9][0-9]{0,4}) *(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)");
    private static final Map<String, String> WORDS = Map.of("hourly", "1h", "daily", "1d", "weekly", "1w");
    private static final Map<Character, Long> SECONDS =
            Map.of('s', 1L, 'm', 60L, 'h', 3600L, 'd', 86_400L, 'w', 604_800L);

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
        String text = typed.toLowerCase(Locale.ROOT);
        Matcher parts = INTERVAL.matcher(WORDS.getOrDefault(text, text));
        Long unit = parts.matches() ? SECONDS.get(parts.group(2).charAt(0)) : null;
        if (unit == null) {
            throw new Rejection("schedule.bad-interval", Characters.excerpt(typed));
        }
        return Duration.ofSeconds(Long.parseLong(parts.group(1)) * unit);
    }
}

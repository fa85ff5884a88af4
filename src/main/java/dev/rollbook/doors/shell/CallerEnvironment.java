package dev.rollbook.doors.shell;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.Settings;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.TimeZone;

/**
 * What Java knows only for a whole process, as it is at the terminal of a command that another process handed over.
 * It goes with the thread that runs the command.
 */
public record CallerEnvironment(String directory, String home, String zone, String display) {

    private static final ThreadLocal<CallerEnvironment> HANDED_OVER = new ThreadLocal<>();

    /** Names that mean another file in every process. */
    private static final List<String> OWN_FILES =
            List.of("/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/fd", "/proc/self");

    public static CallerEnvironment ofProcess() {
        return new CallerEnvironment(
                System.getProperty("user.dir"),
                requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")),
                TimeZone.getDefault().getID(),
                displayOfProcess());
    }

    /** The file that the terminal means by this name. */
    public static Path resolve(String typed) {
        CallerEnvironment there = HANDED_OVER.get();
        if (there == null) {
            return Settings.expandHome(typed);
        }
        Path file = typed.startsWith("~/")
                ? Path.of(there.home, typed.substring(2))
                : Path.of(there.directory).resolve(typed);
        if (OWN_FILES.stream().anyMatch(file::startsWith)) {
            throw new Rejection("relay.own-file", typed);
        }
        return file;
    }

    public static ZoneId timeZone() {
        CallerEnvironment there = HANDED_OVER.get();
        return there == null
                ? ZoneId.systemDefault()
                : TimeZone.getTimeZone(there.zone).toZoneId();
    }

    /** Whether a window that this process opens would appear where the terminal is. */
    public static boolean sharesDisplay() {
        CallerEnvironment there = HANDED_OVER.get();
        return there == null || there.display.equals(displayOfProcess());
    }

    /** Runs the work on this thread, as if from here. */
    public void apply(Runnable work) {
        HANDED_OVER.set(this);
        try {
            work.run();
        } finally {
            HANDED_OVER.remove();
        }
    }

    private static String displayOfProcess() {
        return requireNonNullElse(System.getenv("DISPLAY"), "");
    }
}

package dev.rollbook.doors.shell;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.TimeZone;

/**
 * What Java knows only for a whole process, as it is at the terminal of a command that another process handed over.
 * It goes with the thread that runs the command.
 */
public record CallerEnvironment(String directory, String home, String zone, String display) {

    private static final ThreadLocal<CallerEnvironment> HANDED_OVER = new ThreadLocal<>();

    public static CallerEnvironment ofProcess() {
        return new CallerEnvironment(
                System.getProperty("user.dir"),
                requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")),
                TimeZone.getDefault().getID(),
                displayOfProcess());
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

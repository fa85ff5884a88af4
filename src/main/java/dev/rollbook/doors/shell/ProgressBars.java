package dev.rollbook.doors.shell;

import dev.rollbook.play.commands.Meter;
import java.util.concurrent.atomic.AtomicInteger;

/** Shows how far long work has got, at a terminal, and lets Ctrl-C cancel it anywhere. */
@PerTerminal
public final class ProgressBars {

    private static final int CELLS = 30;

    private final Surroundings surroundings;
    private final Console console;
    private final Interruptions interruptions;

    ProgressBars(Surroundings surroundings, Console console, Interruptions interruptions) {
        this.surroundings = surroundings;
        this.console = console;
        this.interruptions = interruptions;
    }

    /** A bar that goes away when anything else is printed. */
    public Meter start(String labelKey) {
        String label = console.text(labelKey);
        AtomicInteger shown = new AtomicInteger(-1);
        return (done, total) -> {
            interruptions.check();
            int percent = (int) Math.min(100, 100 * done / Math.max(1, total));
            if (surroundings.terminal() && shown.getAndAccumulate(percent, Math::max) < percent) {
                int full = percent * CELLS / 100;
                console.progress(label + " " + "█".repeat(full) + "░".repeat(CELLS - full) + " " + percent + "%");
            }
        };
    }
}

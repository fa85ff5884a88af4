package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import java.time.Duration;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Ctrl-C and requests to stop. No thread is ever interrupted: a short write finishes and shows its result, and long
 * work asks {@link #check()} between its steps and rolls back.
 */
@PerTerminal
public final class Interruptions {

    private static final int SIGNAL_EXIT_BASE = 128;

    private final Surroundings surroundings;
    private boolean cancelled;
    private boolean leaving;
    private boolean signalled;
    private boolean awaitingInput;
    private boolean pausing;
    private @Nullable Failure dismissal;
    private volatile Runnable onCancel = () -> {};
    private volatile Runnable onServing = () -> {};

    public Interruptions(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    public void listenToSignals() {
        Signals.register("INT", this::onCtrlC);
        Signals.register("TERM", () -> stop(15));
        Signals.register("HUP", () -> stop(1));
    }

    public synchronized void check() {
        if (cancelled) {
            throw dismissal == null ? new Cancelled() : dismissal;
        }
    }

    /** Waits that long, unless cancelled. */
    public synchronized void pause(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        pausing = true;
        while (!cancelled && System.nanoTime() < end) {
            sleep(Math.max(1, (end - System.nanoTime()) / 1_000_000));
        }
        pausing = false;
        check();
    }

    /** Whether the command is only passing time, as it does until an opponent moves or a window closes. */
    public synchronized boolean isPausing() {
        return pausing;
    }

    /** Waits for Ctrl-C or a request to stop. For a command that runs a server. */
    public void awaitStop() {
        onServing.run();
        synchronized (this) {
            while (!cancelled) {
                sleep(0);
            }
        }
    }

    /** Cancels the command in progress. */
    public void cancel() {
        synchronized (this) {
            cancelled = true;
            notifyAll();
        }
        onCancel.run();
    }

    /** Cancels this command and every later one, for a reason that is not the user's. */
    public synchronized void dismiss(Failure reason) {
        dismissal = reason;
        cancel();
    }

    /** For passing Ctrl-C on to the process that runs the command. */
    public void onCancel(Runnable listener) {
        onCancel = listener;
    }

    /** For hearing that a command has done its work, and now only keeps a server running. */
    public void onServing(Runnable listener) {
        onServing = listener;
    }

    public synchronized boolean isCancelled() {
        return cancelled;
    }

    /** Makes the command in progress the last. */
    public synchronized void leave() {
        leaving = true;
    }

    public synchronized boolean isLeaving() {
        return leaving;
    }

    public synchronized void beginCommand() {
        cancelled = signalled || dismissal != null;
    }

    /** Reads input. A read cannot be woken, so a signal that comes meanwhile ends the process. */
    <T> T whileAwaitingInput(Supplier<T> read) {
        synchronized (this) {
            if (signalled) {
                throw new Cancelled();
            }
            awaitingInput = true;
        }
        try {
            return read.get();
        } finally {
            synchronized (this) {
                awaitingInput = false;
            }
        }
    }

    void onCtrlC() {
        // Without a terminal there is no line to cancel, and the signal is an IDE's stop button.
        if (surroundings.isInteractive() && (surroundings.terminal() || !isAwaitingInput())) {
            cancel();
        } else {
            stop(2);
        }
    }

    private synchronized boolean isAwaitingInput() {
        return awaitingInput;
    }

    private void stop(int signal) {
        boolean idle;
        synchronized (this) {
            // A second signal does not wait. That is a crash, which the store is built to survive.
            if (signalled && signal != 1) {
                Runtime.getRuntime().halt(SIGNAL_EXIT_BASE + signal);
            }
            signalled = true;
            idle = awaitingInput;
            leave();
        }
        cancel();
        if (idle) {
            System.exit(SIGNAL_EXIT_BASE + signal);
        }
    }

    synchronized boolean wasSignalled() {
        return signalled;
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private void sleep(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException e) {
            cancelled = true;
        }
    }
}

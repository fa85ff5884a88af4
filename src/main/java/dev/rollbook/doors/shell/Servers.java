package dev.rollbook.doors.shell;

import java.util.concurrent.atomic.AtomicInteger;

/** Keeps a process alive for a server that one of its commands started, once there are no more commands. */
@PerTerminal
public final class Servers {

    private final Console console;
    private final Interruptions interruptions;
    private final AtomicInteger started = new AtomicInteger();

    Servers(Console console, Interruptions interruptions) {
        this.console = console;
        this.interruptions = interruptions;
    }

    /** After a one-shot command or a script, the process then runs until it is stopped. {@code exit} still leaves. */
    public void keepRunning() {
        started.incrementAndGet();
    }

    /** How many commands have left a server running. */
    public int started() {
        return started.get();
    }

    ExitCode outlastInput() {
        if (started() > 0 && !interruptions.isLeaving()) {
            console.notice("server.running");
            interruptions.awaitStop();
        }
        return ExitCode.DONE;
    }
}

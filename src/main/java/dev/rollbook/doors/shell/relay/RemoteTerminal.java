package dev.rollbook.doors.shell.relay;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Keyboard;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.record.store.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Another process's terminal, as a command in this one reads from it and writes to it. */
final class RemoteTerminal implements Keyboard {

    /** A script answers at once. After this long, a person is thinking or away. */
    private static final long THINKING = SECONDS.toNanos(2);

    private final Wire wire;
    private final Inbox inbox;
    private final Surroundings surroundings;
    private final Interruptions interruptions;
    private volatile int width = Integer.MAX_VALUE;
    private volatile @Nullable Long askedAt;

    RemoteTerminal(Wire wire, Inbox inbox, Hello hello) {
        this.wire = wire;
        this.inbox = inbox;
        this.surroundings =
                hello.surroundings(new PrintWriter(new Outlet(Kind.OUT)), new PrintWriter(new Outlet(Kind.ERR)));
        this.interruptions = new Interruptions(surroundings);
    }

    TerminalBeans beans(Settings settings) {
        return new TerminalBeans(
                settings, surroundings, interruptions, this, new RemoteFiles(wire, inbox, interruptions));
    }

    /** YES without a line is the end of the input, and NO is Ctrl-C. */
    @Override
    public Optional<String> readLine() {
        Message answer = ask();
        if (answer.kind() != Kind.YES) {
            throw new Cancelled();
        }
        return answer.parts().stream().findFirst();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public void clearScreen() {
        wire.send(Kind.CLEAR);
    }

    /** Asks whether the command is still wanted, and learns how wide the terminal is now. */
    boolean mayBegin() {
        wire.send(Kind.MAY_BEGIN);
        Message answer = inbox.take();
        if (answer.kind() == Kind.YES) {
            width = Integer.parseInt(answer.part(0));
        }
        return answer.kind() == Kind.YES;
    }

    boolean waitsForAPerson() {
        Long since = askedAt;
        return since != null && System.nanoTime() - since > THINKING;
    }

    private Message ask() {
        askedAt = System.nanoTime();
        try {
            wire.send(Kind.QUESTION);
            return inbox.take(interruptions::check);
        } finally {
            askedAt = null;
        }
    }

    /**
     * A result waits until the terminal has written it, so that a closed pipe or a full disk shows as it does alone.
     * Standard error does not: progress is shown from inside a write, which must not wait for a suspended terminal.
     */
    private final class Outlet extends Writer {

        private final Kind kind;
        private StringBuilder pending = new StringBuilder();

        Outlet(Kind kind) {
            this.kind = kind;
        }

        @Override
        public void write(char[] text, int offset, int length) {
            pending.append(text, offset, length);
        }

        @Override
        public void flush() throws IOException {
            if (pending.isEmpty()) {
                return;
            }
            wire.send(kind, pending.toString());
            pending = new StringBuilder();
            if (kind == Kind.OUT && inbox.take().kind() != Kind.YES) {
                throw new IOException("The terminal did not write it");
            }
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}

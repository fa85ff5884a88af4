package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.record.store.Daemons;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Reads a wire on a thread of its own, so that Ctrl-C and the other side's end are heard during other work. */
final class Inbox {

    private final BlockingQueue<Message> messages = new LinkedBlockingQueue<>();

    /** @param urgent gets CANCEL and END as soon as they come */
    void fillFrom(Wire wire, Consumer<Kind> urgent) {
        Daemons.named("terminal-reader-").newThread(() -> read(wire, urgent)).start();
    }

    /** The next message. Once that is END, it always is. */
    Message take() {
        return take(() -> {});
    }

    /** @param meanwhile runs now and then, and ends the wait by throwing */
    Message take(Runnable meanwhile) {
        try {
            Message next;
            while ((next = messages.poll(200, TimeUnit.MILLISECONDS)) == null) {
                meanwhile.run();
            }
            if (next.kind() == Kind.END) {
                messages.add(next);
            }
            return next;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Message.of(Kind.END);
        }
    }

    private void read(Wire wire, Consumer<Kind> urgent) {
        Message message;
        do {
            message = wire.receive();
            if (message.kind() != Kind.CANCEL) {
                messages.add(message);
            }
            if (message.kind() == Kind.CANCEL || message.kind() == Kind.END) {
                urgent.accept(message.kind());
            }
        } while (message.kind() != Kind.END);
    }
}

package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.relay.Message.Kind;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.Settings;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;

/** Runs the commands of other terminals in this process, each on a thread of its own. */
final class Host {

    private static final Logger LOG = LoggerFactory.getLogger(Host.class);

    /** How long a cancelled command gets to roll back and say so. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private static final Duration UNNOTICED = Duration.ofSeconds(1);
    private static final Duration LOOK_EVERY = Duration.ofMillis(20);

    /** Room for every step of a progress bar, should the terminal be suspended. */
    private static final int BUFFER = 1 << 20;

    private final FolderSocket socket;
    private final ServerSocketChannel listener;
    private final ConfigurableApplicationContext context;
    private final Map<Guest, Wire> guests = new ConcurrentHashMap<>();
    private boolean closed;

    Host(FolderSocket socket, ServerSocketChannel listener, ConfigurableApplicationContext context) {
        this.socket = socket;
        this.listener = listener;
        this.context = context;
    }

    void open() {
        Daemons.named("terminal-host-").newThread(this::accept).start();
    }

    /**
     * Takes no more commands, and waits for those at work. Ctrl-C or a signal cancels them, and their terminals are told.
     *
     * @param hurry whether to cancel them at once
     */
    void close(TerminalBeans own, boolean hurry) {
        stopListening();
        long began = System.nanoTime();
        long lastAtWork = began;
        boolean told = false;
        while (!guests.isEmpty() && System.nanoTime() - lastAtWork < GRACE.toNanos()) {
            if (windDown(hurry || own.interruptions().isCancelled())) {
                lastAtWork = System.nanoTime();
                if (!told && lastAtWork - began > UNNOTICED.toNanos()) {
                    own.console().notice("relay.finishing");
                    told = true;
                }
            }
            LockSupport.parkNanos(LOOK_EVERY.toNanos());
        }
        guests.values().forEach(Wire::close);
    }

    private boolean windDown(boolean hurry) {
        boolean atWork = false;
        for (Guest guest : guests.keySet()) {
            atWork |= guest.windDown(hurry);
        }
        return atWork;
    }

    private synchronized void stopListening() {
        try {
            if (!closed) {
                closed = true;
                listener.close();
                socket.remove();
            }
        } catch (IOException e) {
            LOG.warn("The socket was not removed", e);
        }
    }

    private void accept() {
        while (listener.isOpen()) {
            try {
                SocketChannel visitor = listener.accept();
                Daemons.named("terminal-").newThread(() -> receive(visitor)).start();
            } catch (IOException e) {
                if (listener.isOpen()) {
                    LOG.warn("A terminal was not accepted", e);
                    LockSupport.parkNanos(UNNOTICED.toNanos());
                }
            }
        }
    }

    private void receive(SocketChannel visitor) {
        try (Wire wire = new Wire(visitor)) {
            if (!socket.admits(visitor)) {
                LOG.warn("Another user's process was turned away from the socket");
                return;
            }
            visitor.setOption(StandardSocketOptions.SO_SNDBUF, BUFFER);
            Message first = wire.receive();
            if (first.kind() == Kind.HELLO && first.part(0).equals(Message.PROTOCOL)) {
                serve(new Guest(wire, Hello.read(first), context.getBean(Settings.class)), wire);
            } else {
                wire.send(Kind.OTHER_RELEASE);
            }
        } catch (IOException | RuntimeException e) {
            if (listener.isOpen()) {
                LOG.error("A terminal was not served", e);
            }
        }
    }

    private void serve(Guest guest, Wire wire) {
        try {
            synchronized (this) {
                if (closed) {
                    return;
                }
                guests.put(guest, wire);
            }
            guest.serve(context.getBeanFactory());
        } finally {
            guests.remove(guest);
        }
    }
}

package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.LocalFiles;
import dev.rollbook.doors.shell.LocalKeyboard;
import dev.rollbook.doors.shell.Session;
import dev.rollbook.doors.shell.Shell;
import dev.rollbook.doors.shell.ShellRequest;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;

/**
 * Takes a terminal's commands to whichever process has the store: another one while that lasts, and else this one. A
 * command that had begun when its host ended is reported, and never sent again. One that had not goes to the next.
 */
public final class Relay implements Session {

    /** Starts the whole program in this process. */
    public interface Starter {
        ConfigurableApplicationContext start(TerminalBeans beans);
    }

    private static final Duration RETRY = Duration.ofMillis(25);

    private final Settings settings;
    private final Starter starter;
    private final Interruptions interruptions;
    private final LocalKeyboard keyboard;
    private final LocalFiles files;
    private final TerminalBeans beans;
    private final FolderSocket socket;

    /** The commands that left a server running. It ends with its host, so the next host runs them again. */
    private final List<ShellRequest> servers = new ArrayList<>();

    private @Nullable Session session;

    /** The whole program, once it runs in this process. */
    private volatile @Nullable ConfigurableApplicationContext context;

    private volatile @Nullable Host host;

    public Relay(Settings settings, Surroundings surroundings, Starter starter) {
        this.settings = settings;
        this.starter = starter;
        this.interruptions = new Interruptions(surroundings);
        this.keyboard = new LocalKeyboard(surroundings, settings, interruptions);
        this.files = new LocalFiles(surroundings);
        this.beans = new TerminalBeans(settings, surroundings, interruptions, keyboard, files);
        this.socket = new FolderSocket(settings.home());
    }

    public Interruptions interruptions() {
        return interruptions;
    }

    /**
     * Runs the terminal's shell to its end, and returns the exit code.
     *
     * @param whenReady runs once commands can. Until then Ctrl-C should simply end the process
     */
    public int run(Runnable whenReady) {
        ExitCode opened = connect(beans.surroundings().arguments());
        if (opened != ExitCode.DONE) {
            return opened.value();
        }
        whenReady.run();
        int code = new Shell(beans.surroundings(), beans.console(), keyboard, interruptions, this).run();
        synchronized (this) {
            servers.clear();
            drop();
        }
        interruptions.beginCommand();
        close(false);
        return code;
    }

    /** For a process that is ending in some other way than by {@link #run}'s return. */
    public void abort() {
        close(true);
    }

    @Override
    public synchronized ExitCode run(ShellRequest request) {
        // Nothing is to be outlasted, so no host that has ended is replaced for it.
        if (request.kind() == ShellRequest.Kind.OUTLAST && context == null && servers.isEmpty()) {
            return ExitCode.DONE;
        }
        return call(
                found -> {
                    ExitCode code = found.run(request);
                    if (found instanceof RemoteSession remote && remote.startedServer()) {
                        servers.add(request);
                    }
                    return code;
                },
                failure -> beans.console().report(failure, request.words()));
    }

    @Override
    public String prompt() {
        return call(Session::prompt, failure -> "rollbook> ");
    }

    @Override
    public List<Candidate> complete(List<String> before, String word) {
        return call(found -> found.complete(before, word), failure -> List.of());
    }

    private ExitCode connect(List<String> typed) {
        return call(found -> ExitCode.DONE, failure -> beans.console().report(failure, typed));
    }

    private synchronized <T> T call(Function<Session, T> request, Function<Failure, T> failed) {
        interruptions.beginCommand();
        HostTimeout timeout = new HostTimeout(beans, settings.home());
        try {
            while (true) {
                try {
                    return request.apply(session(timeout));
                } catch (HostGone gone) {
                    drop();
                    if (gone.inDoubt()) {
                        throw new StorageFailure(Reason.of("relay.in-doubt"), gone);
                    }
                    timeout.hostLost();
                }
            }
        } catch (Failure failure) {
            drop();
            return failed.apply(failure);
        }
    }

    private Session session(HostTimeout timeout) {
        if (session != null) {
            return session;
        }
        Session found = find(timeout);
        session = found;
        if (!servers.isEmpty()) {
            beans.console().notice("relay.restarting");
            // A server that fails to start again says so itself.
            servers.forEach(found::run);
        }
        // Starting takes seconds, in which the user may have thought better of the command.
        interruptions.check();
        return found;
    }

    private Session find(HostTimeout timeout) {
        // On PostgreSQL every process has the store.
        if (settings.databaseUrl() != null) {
            return start(null);
        }
        try {
            while (true) {
                Optional<SocketChannel> other = socket.connect();
                if (other.isPresent()) {
                    return join(other.get(), timeout);
                }
                Optional<ServerSocketChannel> listener = socket.claim();
                if (listener.isPresent()) {
                    return start(listener.get());
                }
                // Its holder is about to listen, or is closing the store.
                timeout.check();
                interruptions.pause(RETRY);
            }
        } catch (IOException | UnsupportedOperationException e) {
            Session own = start(null);
            LoggerFactory.getLogger(Relay.class)
                    .warn("There is no socket, so a second terminal cannot join this one", e);
            return own;
        }
    }

    private Session join(SocketChannel channel, HostTimeout timeout) {
        RemoteSession remote = new RemoteSession(new Wire(channel), beans, keyboard, files);
        session = remote;
        remote.open(timeout::check, () -> keepServersUp(remote));
        return remote;
    }

    /** An idle terminal looks for the next host only when it needs one, unless a server of its own has gone down. */
    private synchronized void keepServersUp(RemoteSession ended) {
        if (ended.equals(session) && !servers.isEmpty()) {
            drop();
            connect(List.of());
        }
    }

    private Session start(@Nullable ServerSocketChannel listener) {
        context = starter.start(beans);
        if (listener != null) {
            host = new Host(socket, listener, context);
            host.open();
        }
        return context.getBean(Session.class);
    }

    private void drop() {
        if (session instanceof RemoteSession remote) {
            remote.close();
            session = null;
        }
    }

    /** The guests first and the lock last, so that the next host finds the store free. */
    private void close(boolean hurry) {
        if (host != null) {
            host.close(beans, hurry);
        }
        if (context != null) {
            context.close();
            socket.release();
        }
        keyboard.close();
    }
}

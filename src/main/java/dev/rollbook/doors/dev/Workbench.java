package dev.rollbook.doors.dev;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebServer;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Seats;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Serves a game from its source, and builds it again whenever a file is saved. Each build gets a store and a server of
 * its own, so nothing of the old code is left in a cache, and the moves so far are played again under the new rules.
 */
public final class Workbench implements AutoCloseable {

    /** Each seat has a name under this one, and so cookies of its own. Browsers take them all for loopback. */
    static final String HOST = "dev.localhost";

    private static final Logger LOG = LoggerFactory.getLogger(Workbench.class);
    private static final int LOOK_MILLISECONDS = 200;

    private final GameSource source;
    private final Language language;
    private final Consumer<Reason> notices;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> watching;
    private Build build;
    private WebServer server;
    private Object stamp;
    private volatile @Nullable Reason problem;

    /** Returns once the port is open. A game that does not compile is no failure: the page shows why. */
    public Workbench(GameSource source, int port, Language language, Consumer<Reason> notices) {
        this.source = source;
        this.language = language;
        this.notices = notices;
        stamp = source.stamp();
        build = attempt(null).orElseGet(Build::empty);
        try {
            server = serve(port);
        } catch (RuntimeException e) {
            build.close();
            throw e;
        }
        watching = watcher.scheduleWithFixedDelay(
                this::reloadIfSaved, LOOK_MILLISECONDS, LOOK_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    public synchronized URI url() {
        return URI.create("http://" + HOST + ":" + server.port() + "/dev");
    }

    /** Why the files as they were last saved are not what is served. */
    @Nullable
    Reason problem() {
        return problem;
    }

    @Override
    public synchronized void close() {
        watching.cancel(false);
        watcher.shutdown();
        build.close();
    }

    private synchronized void reloadIfSaved() {
        try {
            Object now = source.stamp();
            if (!watcher.isShutdown() && !now.equals(stamp)) {
                stamp = now;
                attempt(build).ifPresent(this::replaceWith);
            }
        } catch (Failure e) {
            report(e.reason());
        } catch (RuntimeException e) {
            LOG.error("The game was not reloaded", e);
            report(Reason.of("dev.failed", e));
        }
    }

    private Optional<Build> attempt(@Nullable Build earlier) {
        try {
            Build next = Build.of(source, earlier);
            problem = null;
            return Optional.of(next);
        } catch (Failure e) {
            report(e.reason());
            return Optional.empty();
        }
    }

    private void replaceWith(Build next) {
        int port = server.port();
        server.close();
        Build earlier = build;
        build = next;
        try {
            server = serve(port);
            notices.accept(Reason.of("dev.reloaded"));
        } finally {
            earlier.close();
        }
    }

    private WebServer serve(int port) {
        String hosts = IntStream.rangeClosed(0, Seats.LIMIT)
                .mapToObj(Workbench::hostOf)
                .collect(joining(",", HOST + ",", ""));
        Map<String, String> environment =
                Map.of("ROLLBOOK_ALLOWED_HOSTS", hosts, "ROLLBOOK_RATE_LIMIT", "0", "ROLLBOOK_WORK_LIMIT", "0");
        build.core().getBeanFactory().registerSingleton("workbench", this);
        WebServer started = WebServer.start(
                build.core(), WebSettings.from(environment, WebSettings.LOOPBACK, port, language), DevPages.class);
        build.startCheck();
        return started;
    }

    private void report(Reason reason) {
        if (!reason.equals(problem)) {
            notices.accept(reason);
        }
        problem = reason;
    }

    static String hostOf(int seat) {
        return "seat" + seat + "." + HOST;
    }
}

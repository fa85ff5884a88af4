package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.StorageFailure;
import java.nio.file.Path;
import java.time.Duration;

/** How long one request waits for a host that does not take it, such as one that Ctrl-Z has suspended. */
final class HostTimeout {

    private static final Duration QUIET = Duration.ofSeconds(20);
    private static final Duration LONGEST = Duration.ofMinutes(5);

    /** More than this, and a host is not ending but failing at the request. */
    private static final int MOST_HOSTS = 50;

    private final TerminalBeans beans;
    private final Path folder;
    private long since = System.nanoTime();
    private int hostsLost;
    private boolean told;

    HostTimeout(TerminalBeans beans, Path folder) {
        this.beans = beans;
        this.folder = folder;
    }

    /** Called while waiting. It throws on Ctrl-C, and when the wait has been too long. */
    void check() {
        beans.interruptions().check();
        long waited = System.nanoTime() - since;
        if (waited > LONGEST.toNanos() || hostsLost > MOST_HOSTS) {
            throw new StorageFailure(Reason.of("relay.unanswered", folder), null);
        }
        if (waited > QUIET.toNanos() && !told) {
            beans.console().notice("relay.waiting", folder);
            told = true;
        }
    }

    /** Starts the wait anew, since the host that was lost may have served for days. */
    void hostLost() {
        since = System.nanoTime();
        hostsLost++;
        check();
    }
}

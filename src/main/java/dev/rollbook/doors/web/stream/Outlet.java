package dev.rollbook.doors.web.stream;

import java.util.List;

/** Where a watcher's events go: into a stream, or a socket. No method waits for the client. */
public interface Outlet {

    /** An event as JSON. */
    record Event(int version, String json) {}

    /** Whether it takes more now. Once it does again, it tells {@link Watchers#catchUp}. */
    boolean isReady();

    /** Nothing follows the last events of a game. */
    void send(List<Event> events, boolean last);

    /** A restore has taken the game back, and nothing follows. */
    void reset();

    /** The watcher may no longer see the game, or it no longer opens. Nothing follows. */
    void refuse(RuntimeException cause);
}

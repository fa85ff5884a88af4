package dev.rollbook.doors.web.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.tomcat.OpenAnswer;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.GameProgress;
import java.time.Duration;
import java.util.Iterator;

/** One stream of server-sent events. All that it keeps of its game is how far it has got. */
final class Watcher {
    private static final int CHARACTERS_AT_ONCE = 16 << 10;

    final long game;
    final Audience viewer;

    private final OpenAnswer answer;
    private volatile int sent;
    private volatile GameProgress.Mark mark;
    private volatile long lastWrite = System.nanoTime();
    private boolean greeted;

    Watcher(GameProgress.Mark mark, int sent, Audience viewer, OpenAnswer answer) {
        this.game = mark.game();
        this.mark = mark;
        this.sent = sent;
        this.viewer = viewer;
        this.answer = answer;
    }

    int sent() {
        return sent;
    }

    GameProgress.Mark mark() {
        return mark;
    }

    boolean isReady() {
        return answer.isReady();
    }

    boolean hasLaggedFor(Duration time) {
        return !answer.isReady() && System.nanoTime() - lastWrite > time.toNanos();
    }

    /** Sends as much as the network takes now. The rest is read from the store again when it takes more. */
    synchronized void send(Game<?, ?, ?> current) {
        if (mark.isContradictedBy(current.stored())) {
            reset();
            return;
        }
        // A copy that ends before the mark is old, or from after a restore, which the next poll finds.
        if (current.version() <= sent || current.stored().commands().size() < mark.command() || !answer.isReady()) {
            return;
        }
        mark = GameProgress.Mark.latestOf(current.stored());
        Iterator<EventView> events = viewer.sight().eventsAfter(sent, current).iterator();
        StringBuilder frames = new StringBuilder();
        while (events.hasNext()) {
            EventView event = events.next();
            frames.append("id: " + event.version() + "\ndata: " + Json.MAPPER.writeValueAsString(event) + "\n\n");
            if (frames.length() > CHARACTERS_AT_ONCE && events.hasNext()) {
                sent = event.version();
                write(frames.toString());
                frames.setLength(0);
                if (!answer.isReady()) {
                    return;
                }
            }
        }
        sent = current.version();
        boolean over = current.state().isOver();
        write(over ? frames + "event: end\ndata: {}\n\n" : frames.toString());
        if (over) {
            answer.end();
        }
    }

    /** Ends a stream whose game went back. The id makes a client that connects again start from the beginning. */
    synchronized void reset() {
        if (answer.isReady()) {
            write("id: 0\nevent: reset\ndata: {}\n\n");
            answer.end();
        } else {
            close();
        }
    }

    /** Begins a stream that had nothing to catch up on. */
    synchronized void greet() {
        if (!greeted && answer.isReady()) {
            write("");
        }
    }

    /** Keeps proxies from closing a quiet stream, and lets the client tell it from a dead one. */
    synchronized void beat() {
        if (greeted && answer.isReady()) {
            write(":\n\n");
        }
    }

    void close() {
        answer.close();
    }

    private void write(String text) {
        lastWrite = System.nanoTime();
        answer.write((greeted ? text : "retry: 1000\n\n" + text).getBytes(UTF_8));
        greeted = true;
    }
}

package dev.rollbook.doors.web.stream;

import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.Json;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameProgress;
import java.util.ArrayList;
import java.util.List;

/** Someone who follows one game. All that it keeps of the game is how far it has got. */
public final class Watcher {
    private static final int CHARACTERS_AT_ONCE = 16 << 10;

    final long game;
    final Audience viewer;
    private final Outlet outlet;
    private volatile int sent;
    private volatile GameProgress.Mark mark;
    private boolean ended;

    public Watcher(StoredGame game, int sent, Audience viewer, Outlet outlet) {
        this.game = game.number();
        this.mark = GameProgress.Mark.latestOf(game);
        this.sent = sent;
        this.viewer = viewer;
        this.outlet = outlet;
    }

    int sent() {
        return sent;
    }

    GameProgress.Mark mark() {
        return mark;
    }

    boolean isReady() {
        return outlet.isReady();
    }

    /** Sends as much as the network takes now. The rest is read from the store again when it takes more. */
    synchronized void send(Game<?, ?, ?> current, Audiences audiences) {
        if (mark.isContradictedBy(current.stored())) {
            reset();
        }
        // A copy that ends before the mark is old, or from after a restore, which the next poll finds.
        if (ended
                || current.version() <= sent
                || current.stored().commands().size() < mark.command()
                || !outlet.isReady()) {
            return;
        }
        mark = GameProgress.Mark.latestOf(current.stored());
        List<Outlet.Event> events = new ArrayList<>();
        int characters = 0;
        for (EventView event : audiences.eventsFor(viewer, sent, current)) {
            if (characters > CHARACTERS_AT_ONCE) {
                outlet.send(List.copyOf(events), false);
                events.clear();
                characters = 0;
                if (!outlet.isReady()) {
                    return;
                }
            }
            String json = Json.MAPPER.writeValueAsString(event);
            events.add(new Outlet.Event(event.version(), json));
            characters += json.length();
            sent = event.version();
        }
        ended = current.state().isOver();
        outlet.send(events, ended);
    }

    synchronized void reset() {
        if (end()) {
            outlet.reset();
        }
    }

    synchronized void refuse(RuntimeException cause) {
        if (end()) {
            outlet.refuse(cause);
        }
    }

    /** Nothing is sent once this has returned. Tells whether it was still going on. */
    public synchronized boolean end() {
        boolean wasGoingOn = !ended;
        ended = true;
        return wasGoingOn;
    }
}

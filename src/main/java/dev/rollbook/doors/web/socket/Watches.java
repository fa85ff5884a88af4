package dev.rollbook.doors.web.socket;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.stream.Audience;
import dev.rollbook.doors.web.stream.Outlet;
import dev.rollbook.doors.web.stream.Watcher;
import dev.rollbook.doors.web.stream.Watchers;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.StoredGame;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The games that one socket watches. */
final class Watches {
    private final Conversation client;
    private final Watchers watchers;
    private final Places places;
    private final Map<Long, Watch> byGame = new ConcurrentHashMap<>(1);

    Watches(Conversation client, Watchers watchers, Places places) {
        this.client = client;
        this.watchers = watchers;
        this.places = places;
    }

    /** Replaces any watch of the same game. {@code acknowledge} runs before its first events are sent. */
    void add(Game<?, ?, ?> game, int seen, Audience viewer, Runnable acknowledge) {
        remove(game.number());
        Watch watch = new Watch(game.stored(), seen, viewer, places.take(client.client(), 1));
        byGame.put(game.number(), watch);
        acknowledge.run();
        watchers.add(watch.watcher);
        if (client.isClosed()) {
            watch.forget();
        } else if (game.state().isOver() && seen == game.version()) {
            watch.send(List.of(), true);
        } else {
            watchers.catchUp(watch.watcher);
        }
    }

    void remove(long game) {
        Watch watch = byGame.get(game);
        if (watch != null) {
            watch.watcher.end();
            watch.forget();
        }
    }

    void removeAll() {
        byGame.values().forEach(Watch::forget);
    }

    void catchUp() {
        byGame.values().forEach(watch -> watchers.catchUp(watch.watcher));
    }

    boolean isEmpty() {
        return byGame.isEmpty();
    }

    private final class Watch implements Outlet {
        final Watcher watcher;
        private final long game;
        private final Places.Held place;

        Watch(StoredGame stored, int seen, Audience viewer, Places.Held place) {
            this.game = stored.number();
            this.place = place;
            this.watcher = new Watcher(stored, seen, viewer, this);
        }

        @Override
        public boolean isReady() {
            return client.hasRoom();
        }

        @Override
        public void send(List<Event> events, boolean last) {
            String list = events.stream().map(Event::json).collect(joining(",", "\"events\":[", "]"));
            if (last) {
                endWith(list + ",\"end\":true");
            } else {
                tell(list);
            }
        }

        @Override
        public void reset() {
            endWith("\"reset\":true");
        }

        @Override
        public void refuse(RuntimeException cause) {
            endWith("\"problem\":" + Json.MAPPER.writeValueAsString(client.describe(cause)));
        }

        void forget() {
            watchers.remove(watcher);
            byGame.remove(game, this);
            place.close();
        }

        private void endWith(String fields) {
            tell(fields);
            forget();
        }

        private void tell(String fields) {
            client.send("{\"watch\":" + game + "," + fields + "}");
        }
    }
}

package dev.rollbook.doors.web.stream;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Game;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides who may watch a game, and what they see of each event. */
@Component
public final class Audiences {
    private record Spectator(String receipt, Audience audience) {}

    /** Thousands can watch by one link, and it is looked up once for each command. */
    private final Cache<Spectator, Boolean> admitted = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();

    private final VisibleGames games;
    private final GameViews views;

    Audiences(VisibleGames games, GameViews views) {
        this.games = games;
        this.views = views;
    }

    /** The game, if the caller may watch it from that version on. {@code field} is where they gave the version. */
    public Game<?, ?, ?> admit(Caller caller, @Nullable String link, long number, String field, int seen) {
        Game<?, ?, ?> game = games.open(games.record(caller, link, number));
        if (seen < 0 || seen > game.version()) {
            throw new Rejection("request.parameter", field, seen);
        }
        return game;
    }

    /** Every event that a watcher is sent comes from here. A rejection ends the watching. */
    List<EventView> eventsFor(Audience audience, int after, Game<?, ?, ?> game) {
        Caller caller = audience.caller();
        Viewer viewer = new Viewer(caller.player(), Language.EN);
        if (viewer.seatIn(game) == 0) {
            var spectator = new Spectator(game.stored().receipt(), audience);
            if (admitted.getIfPresent(spectator) == null) {
                games.check(caller, audience.link(), game.stored());
                admitted.put(spectator, true);
            }
        }
        return views.events(game, viewer, after);
    }
}

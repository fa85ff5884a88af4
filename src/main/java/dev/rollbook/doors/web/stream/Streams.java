package dev.rollbook.doors.web.stream;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.tomcat.OpenAnswer;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameProgress;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Turns a request into a stream of a game's events, if its client has a place left. */
@Component
public final class Streams {
    private static final int FOR_A_PLAYER = 16;

    private final Watchers watchers;
    private final Places places;

    Streams(Watchers watchers, WebSettings settings) {
        this.watchers = watchers;
        int inAll = WebSettings.streamsInAll();
        int forAnAddress = settings.streamsForAnAddress() == 0 ? inAll : settings.streamsForAnAddress();
        this.places = new Places(
                new Places.Bounds(1, FOR_A_PLAYER, forAnAddress, forAnAddress, inAll),
                () -> new Rejection("limit.streams", FOR_A_PLAYER, forAnAddress, inAll));
    }

    /** Returns at once. The events after version {@code seen} follow when the request has ended. */
    public void open(
            HttpServletRequest request, HttpServletResponse response, StoredGame game, int seen, Audience viewer)
            throws IOException, ServletException {
        if (!HttpMethod.HEAD.matches(request.getMethod())) {
            Places.Held place = places.take(Client.of(request), 1);
            watchers.add(
                    GameProgress.Mark.latestOf(game), seen, viewer, OpenAnswer.to(request, response), place::close);
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setHeader("X-Accel-Buffering", "no");
        // Headers that wait for the end of the request would say that the body is empty.
        response.flushBuffer();
    }

    public long count() {
        return places.taken();
    }
}

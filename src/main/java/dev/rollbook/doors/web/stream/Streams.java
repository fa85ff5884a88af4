package dev.rollbook.doors.web.stream;

import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.tomcat.OpenAnswer;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.StoredGame;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** The open streams of server-sent events, and the places that they share with sockets. */
@Component
public final class Streams {
    private static final int FOR_A_PLAYER = 16;
    private static final Duration HEARTBEAT = Duration.ofSeconds(8);
    private static final Duration LONGEST_LAG = Duration.ofSeconds(10);

    /** A lagging stream keeps its last write in memory, which can be one large event. */
    private static final int MOST_LAGGING = 64;

    private final Watchers watchers;
    private final Places places;
    private final Set<EventStream> open = ConcurrentHashMap.newKeySet();
    private final Set<EventStream> lagging = ConcurrentHashMap.newKeySet();

    Streams(Watchers watchers, WebSettings settings, Chores chores, Shutdown shutdown) {
        this.watchers = watchers;
        int inAll = WebSettings.streamsInAll();
        int forAnAddress = settings.streamsForAnAddress() == 0 ? inAll : settings.streamsForAnAddress();
        this.places = new Places(
                new Places.Bounds(1, FOR_A_PLAYER, forAnAddress, forAnAddress, inAll),
                () -> new Rejection("limit.streams", FOR_A_PLAYER, forAnAddress, inAll));
        Chores.Worker keeper = chores.worker("streams");
        keeper.every(HEARTBEAT, () -> open.forEach(EventStream::beat));
        keeper.every(Duration.ofSeconds(1), this::closeLagging);
        shutdown.onBegin(() -> open.forEach(EventStream::close));
    }

    /** The place of one stream or socket, or a refusal. */
    public Places.Held takePlace(Client client) {
        return places.take(client, 1);
    }

    /** How many streams and sockets are open. */
    public long count() {
        return places.taken();
    }

    /** Returns at once. The events after version {@code seen} follow when the request has ended. */
    void open(HttpServletRequest request, HttpServletResponse response, StoredGame game, int seen, Audience viewer)
            throws IOException, ServletException {
        if (!HttpMethod.HEAD.matches(request.getMethod())) {
            Places.Held place = takePlace(Client.of(request));
            OpenAnswer answer = OpenAnswer.to(request, response);
            EventStream stream = new EventStream(answer, this::lags);
            Watcher watcher = new Watcher(game, seen, viewer, stream);
            answer.listen(
                    () -> {
                        lagging.remove(stream);
                        stream.greet();
                        watchers.catchUp(watcher);
                    },
                    () -> {
                        watchers.remove(watcher);
                        open.remove(stream);
                        lagging.remove(stream);
                        place.close();
                    });
            open.add(stream);
            watchers.add(watcher);
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setHeader("X-Accel-Buffering", "no");
        // Headers that wait for the end of the request would say that the body is empty.
        response.flushBuffer();
    }

    private void lags(EventStream stream) {
        if (open.contains(stream) && lagging.add(stream) && lagging.size() > MOST_LAGGING) {
            stream.close();
        }
    }

    private void closeLagging() {
        open.stream().filter(stream -> stream.hasLaggedFor(LONGEST_LAG)).forEach(EventStream::close);
        lagging.removeIf(stream -> stream.isReady() || !open.contains(stream));
    }
}

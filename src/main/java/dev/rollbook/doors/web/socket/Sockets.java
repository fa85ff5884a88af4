package dev.rollbook.doors.web.socket;

import static java.util.stream.Collectors.toSet;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Callers;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.Problems;
import dev.rollbook.doors.web.limits.Limits;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.monitoring.Traffic;
import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.doors.web.stream.Watchers;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.store.StorageFailure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** All open sockets, and what they share. One thread looks them over, and closes those that should not stay. */
@Component
final class Sockets {
    private static final long MEGABYTE = 1 << 20;
    private static final int WATCHES_FOR_A_PLAYER = 256;
    private static final int WATCHES_FOR_A_SOCKET_PLACE = 4;
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(3);

    final SocketRequests requests;
    final Callers callers;
    final Limits limits;
    final Streams streams;
    final Watchers watchers;
    final TurnNotices turns;
    final Problems problems;
    final Traffic traffic;
    final Places watches;

    /** Characters that wait for slow readers. */
    final Places backlogs = new Places(
            new Places.Bounds(MEGABYTE, 8 * MEGABYTE, 16 * MEGABYTE, 16 * MEGABYTE, 32 * MEGABYTE),
            () -> new Rejection("limit.uploads"));

    private final Tokens tokens;
    private final Shutdown shutdown;
    private final Set<Conversation> open = ConcurrentHashMap.newKeySet();

    Sockets(
            SocketRequests requests,
            Callers callers,
            Limits limits,
            Streams streams,
            Watchers watchers,
            TurnNotices turns,
            Problems problems,
            Traffic traffic,
            Tokens tokens,
            Chores chores,
            Shutdown shutdown) {
        this.requests = requests;
        this.callers = callers;
        this.limits = limits;
        this.streams = streams;
        this.watchers = watchers;
        this.turns = turns;
        this.problems = problems;
        this.traffic = traffic;
        this.tokens = tokens;
        this.shutdown = shutdown;
        long inAll = (long) WATCHES_FOR_A_SOCKET_PLACE * WebSettings.streamsInAll();
        this.watches = new Places(
                new Places.Bounds(1, WATCHES_FOR_A_PLAYER, inAll / 2, inAll / 2, inAll),
                () -> new Rejection("limit.watches", WATCHES_FOR_A_PLAYER, inAll / 2, inAll));
        chores.worker("sockets").every(Duration.ofSeconds(1), () -> open.forEach(Conversation::look));
        chores.worker("socket-tokens").every(Duration.ofSeconds(3), this::closeRevoked);
        shutdown.onBegin(this::stop);
    }

    void accept(HttpServletRequest request, HttpServletResponse response, Language language) throws IOException {
        if (shutdown.hasBegun()) {
            throw new StorageFailure(Reason.of("server.stopping"), null);
        }
        Conversation conversation = new Conversation(this, Client.of(request), Caller.of(request), language);
        open.add(conversation);
        conversation.accept(request, response);
    }

    void remove(Conversation conversation) {
        open.remove(conversation);
    }

    private void closeRevoked() {
        List<Conversation> all = List.copyOf(open);
        Set<Long> working =
                tokens.working(all.stream().flatMap(Sockets::tokensOf).collect(toSet()));
        all.stream().filter(one -> !tokensOf(one).allMatch(working::contains)).forEach(Conversation::isStillSignedIn);
    }

    private static Stream<Long> tokensOf(Conversation conversation) {
        return conversation.caller().tokens().stream().map(Token::id);
    }

    /** Tomcat waits only for requests. A move that has begun on a socket is answered too. */
    private void stop() {
        long deadline = System.nanoTime() + TIME_TO_FINISH.toNanos();
        open.forEach(Conversation::stop);
        while (open.stream().anyMatch(Conversation::isBusy) && System.nanoTime() < deadline) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }
}

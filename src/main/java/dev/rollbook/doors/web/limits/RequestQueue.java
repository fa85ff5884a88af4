package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Client;
import dev.rollbook.engine.Rejection;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;

/**
 * Decides which requests run now. Each client has a line of its own, and the lines are served in rotation, so a client
 * with many requests waits behind itself and nobody else does.
 */
final class RequestQueue {
    static final int FOR_A_CLIENT = 2;
    static final int FOR_AN_ADDRESS = 16;
    static final int IN_ALL = 32;
    static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** A request that runs this long is waiting for a lock or a slow reader, and holds up only its own line. */
    static final Duration STUCK = Duration.ofSeconds(3);

    /**
     * The strangers at an address share a line, and may be a whole room that is arriving. So that it does not wait behind
     * each of those who are already in, their lines go first while fewer than this many of their requests run.
     */
    private static final int STRANGERS_FIRST = 4;

    /** Lines that have asked for this much work and want more run one at a time and rest together, as one client's would. */
    static final Duration HEAVY = Duration.ofMillis(100);

    /** A line this long is no person's. After heavy work it rests, which leaves the cores and the writer to others. */
    private static final int CROWD = 4;

    private static final int REST_PER_WORK = 3;
    private static final Duration LONGEST_REST = Duration.ofSeconds(2);

    /** One request's place. {@code begun} completes when it may run, and fails if it has waited too long. */
    static final class Turn {
        final CompletableFuture<Boolean> begun = new CompletableFuture<>();

        private final Client client;
        private final Line line;
        private long since;

        private Turn(Client client, Line line, long since) {
            this.client = client;
            this.line = line;
            this.since = since;
        }
    }

    private static final class Line {
        final Deque<Turn> waiting = new ArrayDeque<>();
        final List<Turn> running = new ArrayList<>();
        long restsUntil;
        boolean heavy;

        Line(long now) {
            restsUntil = now;
        }
    }

    private final LongSupplier nanoTime;
    private final Map<String, Line> lines = new HashMap<>();
    private final Set<Line> rotation = new LinkedHashSet<>();

    /** The turns that count against their address and the server. */
    private final List<Turn> counted = new ArrayList<>();

    private long heavyLinesRestUntil;

    RequestQueue(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.heavyLinesRestUntil = nanoTime.getAsLong();
    }

    Turn ask(Client client) {
        Turn turn;
        synchronized (this) {
            long now = nanoTime.getAsLong();
            turn = new Turn(client, lines.computeIfAbsent(client.name(), name -> new Line(now)), now);
            turn.line.waiting.add(turn);
            rotation.add(turn.line);
        }
        advance();
        return turn;
    }

    /** Gives up a turn, whether or not it has begun. */
    void end(Turn turn, Duration heavyWork) {
        synchronized (this) {
            Line line = turn.line;
            if (!line.running.remove(turn)) {
                line.waiting.remove(turn);
            }
            counted.remove(turn);
            line.heavy |= heavyWork.compareTo(HEAVY) > 0;
            if (line.waiting.size() >= CROWD) {
                line.restsUntil = restAfter(heavyWork, line.restsUntil);
            }
            if (line.heavy && !line.waiting.isEmpty()) {
                heavyLinesRestUntil = restAfter(heavyWork, heavyLinesRestUntil);
            }
            if (line.waiting.isEmpty() && line.running.isEmpty()) {
                lines.remove(turn.client.name(), line);
            }
        }
        advance();
    }

    /** Does what the passing of time calls for. */
    void tick() {
        List<Turn> late = new ArrayList<>();
        synchronized (this) {
            long now = nanoTime.getAsLong();
            counted.removeIf(turn -> now - turn.since > STUCK.toNanos());
            for (Line line : rotation) {
                while (!line.waiting.isEmpty() && now - line.waiting.element().since > LONGEST_WAIT.toNanos()) {
                    late.add(line.waiting.remove());
                }
            }
        }
        late.forEach(turn -> turn.begun.completeExceptionally(new Rejection("limit.waited", LONGEST_WAIT.toSeconds())));
        advance();
    }

    private long restAfter(Duration heavyWork, long restsUntil) {
        long now = nanoTime.getAsLong();
        long rest = Math.max(0, restsUntil - now) + REST_PER_WORK * heavyWork.toNanos();
        return now + Math.min(rest, LONGEST_REST.toNanos());
    }

    private void advance() {
        // Outside the lock, because completing a turn resumes its request.
        choose().forEach(turn -> turn.begun.complete(true));
    }

    private synchronized List<Turn> choose() {
        long now = nanoTime.getAsLong();
        List<Turn> chosen = new ArrayList<>();
        Deque<Line> candidates = new ArrayDeque<>(rotation);
        rotation.stream()
                .filter(RequestQueue::isOfStrangers)
                .limit(Math.max(
                        0,
                        STRANGERS_FIRST
                                - counted.stream()
                                        .filter(turn -> turn.client.isStranger())
                                        .count()))
                .forEach(candidates::addFirst);
        while (!candidates.isEmpty() && counted.size() < IN_ALL) {
            Line line = candidates.remove();
            if (line.waiting.isEmpty()) {
                rotation.remove(line);
            } else if (mayBegin(line, now)) {
                Turn turn = line.waiting.remove();
                turn.since = now;
                line.running.add(turn);
                counted.add(turn);
                chosen.add(turn);
                rotation.remove(line);
                rotation.add(line);
                candidates.add(line);
            }
        }
        return chosen;
    }

    private static boolean isOfStrangers(Line line) {
        return !line.waiting.isEmpty() && line.waiting.element().client.isStranger();
    }

    private boolean mayBegin(Line line, long now) {
        if (line.running.size() >= FOR_A_CLIENT || now - line.restsUntil < 0) {
            return false;
        }
        if (line.heavy && (now - heavyLinesRestUntil < 0 || counted.stream().anyMatch(turn -> turn.line.heavy))) {
            return false;
        }
        String address = line.waiting.element().client.address();
        int neighbours = 0;
        for (Turn turn : counted) {
            neighbours += turn.client.address().equals(address) ? 1 : 0;
        }
        return neighbours < FOR_AN_ADDRESS;
    }
}

package dev.rollbook.doors.web.stream;

import static java.util.stream.Collectors.toSet;

import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.tomcat.OpenAnswer;
import dev.rollbook.engine.Failure;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.GameProgress;
import dev.rollbook.record.store.StorageFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * All open streams, served by two threads. One sends the commands that this process has just stored. The other reads
 * games from the store: for a new or lagging stream, at another node's word, and at a slow poll in case that was lost.
 */
@Component
final class Watchers {
    private static final Logger LOG = LoggerFactory.getLogger(Watchers.class);
    private static final Duration POLL = Duration.ofSeconds(3);
    private static final Duration HEARTBEAT = Duration.ofSeconds(8);
    private static final Duration LONGEST_LAG = Duration.ofSeconds(10);

    /** A lagging stream keeps its last write in memory, which can be one large event. */
    private static final int MOST_LAGGING = 64;

    private final Play play;
    private final GameProgress progress;
    private final Tokens tokens;
    private final Chores.Worker sender;
    private final Chores.Worker reader;
    private final Map<Long, Set<Watcher>> byGame = new ConcurrentHashMap<>();
    private final Map<Long, Game<?, ?, ?>> toSend = new ConcurrentHashMap<>();
    private final Set<Long> toRead = ConcurrentHashMap.newKeySet();
    private final Set<Watcher> lagging = ConcurrentHashMap.newKeySet();

    Watchers(
            Play play,
            GameProgress progress,
            Tokens tokens,
            Announcements announcements,
            Chores chores,
            Shutdown shutdown) {
        this.play = play;
        this.progress = progress;
        this.tokens = tokens;
        this.sender = chores.worker("stream-sender");
        this.reader = chores.worker("stream-reader");
        sender.every(HEARTBEAT, () -> all().forEach(Watcher::beat));
        reader.every(POLL, this::poll);
        shutdown.onBegin(announcements.subscribe(this::stored));
        shutdown.onBegin(announcements.subscribeToOtherNodes(this::mayHaveMoved));
        shutdown.onBegin(() -> all().forEach(Watcher::close));
    }

    void add(GameProgress.Mark mark, int seen, Audience viewer, OpenAnswer answer, Runnable onClosed) {
        long game = mark.game();
        Watcher watcher = new Watcher(mark, seen, viewer, answer);
        answer.listen(
                () -> {
                    lagging.remove(watcher);
                    mayHaveMoved(game);
                },
                () -> {
                    remove(watcher);
                    onClosed.run();
                });
        byGame.compute(game, (number, others) -> {
            Set<Watcher> watchers = others == null ? ConcurrentHashMap.newKeySet(1) : others;
            watchers.add(watcher);
            return watchers;
        });
    }

    private void remove(Watcher watcher) {
        lagging.remove(watcher);
        byGame.computeIfPresent(watcher.game, (number, watchers) -> {
            watchers.remove(watcher);
            return watchers.isEmpty() ? null : watchers;
        });
    }

    private void stored(Game<?, ?, ?> game) {
        if (byGame.containsKey(game.number())) {
            toSend.merge(game.number(), game, (one, other) -> one.version() > other.version() ? one : other);
            sender.execute(this::sendStored);
        }
    }

    private void mayHaveMoved(long game) {
        if (byGame.containsKey(game) && toRead.add(game)) {
            reader.execute(this::readMoved);
        }
    }

    private void sendStored() {
        List<Game<?, ?, ?>> games = new ArrayList<>();
        List.copyOf(toSend.keySet()).forEach(number -> games.add(toSend.remove(number)));
        send(games);
    }

    private void readMoved() {
        Map<Long, Integer> furthestBehind = new HashMap<>();
        List<Watcher> ready = new ArrayList<>();
        for (Long game : List.copyOf(toRead)) {
            toRead.remove(game);
            watching(game).stream().filter(Watcher::isReady).forEach(ready::add);
        }
        ready.forEach(watcher -> furthestBehind.merge(watcher.game, watcher.sent(), Math::min));
        for (long game : progress.movedOn(furthestBehind)) {
            try {
                send(List.of(play.load(game)));
            } catch (StorageFailure e) {
                throw e;
            } catch (Failure e) {
                // Their clients connect again, and are told the cause.
                LOG.debug("Game {} no longer opens", game, e);
                watching(game).forEach(Watcher::close);
            }
        }
        ready.forEach(Watcher::greet);
    }

    private void send(List<Game<?, ?, ?>> games) {
        Map<Watcher, Game<?, ?, ?>> due = new HashMap<>();
        games.forEach(game -> watching(game.number()).forEach(watcher -> due.put(watcher, game)));
        closeRevoked(due.keySet());
        due.forEach(this::send);
    }

    private void send(Watcher watcher, Game<?, ?, ?> game) {
        try {
            boolean wasReady = watcher.isReady();
            watcher.send(game);
            boolean lags =
                    wasReady && !watcher.isReady() && watching(watcher.game).contains(watcher);
            if (lags && lagging.add(watcher) && lagging.size() > MOST_LAGGING) {
                watcher.close();
            }
        } catch (RuntimeException e) {
            LOG.debug("A stream of game {} was ended", game.number(), e);
            watcher.close();
        }
    }

    private void poll() {
        List<Watcher> all = all();
        all.stream().filter(watcher -> watcher.hasLaggedFor(LONGEST_LAG)).forEach(Watcher::close);
        lagging.removeIf(watcher -> watcher.isReady() || !watching(watcher.game).contains(watcher));
        Set<GameProgress.Mark> gone =
                progress.gone(all.stream().map(Watcher::mark).collect(toSet()));
        all.stream().filter(watcher -> gone.contains(watcher.mark())).forEach(Watcher::reset);
        closeRevoked(all);
        toRead.addAll(byGame.keySet());
        readMoved();
    }

    private void closeRevoked(Collection<Watcher> watchers) {
        Set<Long> working = tokens.working(watchers.stream()
                .flatMap(watcher -> watcher.viewer.tokens().stream())
                .map(Token::id)
                .collect(toSet()));
        watchers.stream()
                .filter(watcher ->
                        !watcher.viewer.tokens().stream().map(Token::id).allMatch(working::contains))
                .forEach(Watcher::close);
    }

    private Set<Watcher> watching(long game) {
        return byGame.getOrDefault(game, Set.of());
    }

    private List<Watcher> all() {
        return byGame.values().stream().flatMap(Set::stream).toList();
    }
}

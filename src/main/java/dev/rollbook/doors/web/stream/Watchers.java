package dev.rollbook.doors.web.stream;

import static java.util.stream.Collectors.toSet;

import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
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
 * All who watch a game, by a stream or a socket, served by two threads. One sends the commands that this process has
 * just stored. The other reads games from the store: for a new or lagging watcher, when another node tells of a move,
 * and at a slow poll in case that notice was lost.
 */
@Component
public final class Watchers {
    private static final Logger LOG = LoggerFactory.getLogger(Watchers.class);
    private static final Duration POLL = Duration.ofSeconds(3);

    private final GameProgress progress;
    private final Tokens tokens;
    private final Chores.Worker sender;
    private final Chores.Worker reader;
    private final Games journal;
    private final Audiences audiences;
    private final Map<Long, Set<Watcher>> byGame = new ConcurrentHashMap<>();
    private final Map<Long, Game<?, ?, ?>> toSend = new ConcurrentHashMap<>();
    private final Set<Long> toRead = ConcurrentHashMap.newKeySet();

    Watchers(
            GameProgress progress,
            Tokens tokens,
            Announcements announcements,
            Chores chores,
            Shutdown shutdown,
            Games journal,
            Audiences audiences) {
        this.progress = progress;
        this.tokens = tokens;
        this.journal = journal;
        this.audiences = audiences;
        this.sender = chores.worker("stream-sender");
        this.reader = chores.worker("stream-reader");
        reader.every(POLL, this::poll);
        shutdown.onBegin(announcements.subscribe(this::stored));
        shutdown.onBegin(announcements.subscribeToOtherNodes(this::mayHaveMoved));
    }

    public void add(Watcher watcher) {
        byGame.compute(watcher.game, (number, others) -> {
            Set<Watcher> watchers = others == null ? ConcurrentHashMap.newKeySet(1) : others;
            watchers.add(watcher);
            return watchers;
        });
    }

    /** For a watcher whose outlet has become ready. */
    public void catchUp(Watcher watcher) {
        mayHaveMoved(watcher.game);
    }

    public void remove(Watcher watcher) {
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
                send(List.of(journal.load(game)));
            } catch (StorageFailure e) {
                throw e;
            } catch (Failure e) {
                LOG.debug("Game {} no longer opens", game, e);
                watching(game).forEach(watcher -> watcher.refuse(e));
            }
        }
    }

    private void send(List<Game<?, ?, ?>> games) {
        Map<Watcher, Game<?, ?, ?>> due = new HashMap<>();
        games.forEach(game -> watching(game.number()).forEach(watcher -> due.put(watcher, game)));
        refuseRevoked(due.keySet());
        due.forEach(this::send);
    }

    private void send(Watcher watcher, Game<?, ?, ?> game) {
        try {
            watcher.send(game, audiences);
        } catch (RuntimeException e) {
            LOG.debug("A watcher of game {} was sent away", game.number(), e);
            watcher.refuse(e);
        }
    }

    private void poll() {
        List<Watcher> all = all();
        Set<GameProgress.Mark> gone =
                progress.gone(all.stream().map(Watcher::mark).collect(toSet()));
        all.stream().filter(watcher -> gone.contains(watcher.mark())).forEach(Watcher::reset);
        refuseRevoked(all);
        toRead.addAll(byGame.keySet());
        readMoved();
    }

    private void refuseRevoked(Collection<Watcher> watchers) {
        Set<Long> working = tokens.working(watchers.stream()
                .flatMap(watcher -> watcher.viewer.caller().tokens().stream())
                .map(Token::id)
                .collect(toSet()));
        watchers.stream()
                .filter(watcher -> !watcher.viewer.caller().tokens().stream()
                        .map(Token::id)
                        .allMatch(working::contains))
                .forEach(watcher -> watcher.refuse(new Rejection("auth.bad-token")));
    }

    private Set<Watcher> watching(long game) {
        return byGame.getOrDefault(game, Set.of());
    }

    private List<Watcher> all() {
        return byGame.values().stream().flatMap(Set::stream).toList();
    }
}

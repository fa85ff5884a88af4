package dev.rollbook.doors.web.socket;

import static java.util.stream.Collectors.toSet;

import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.play.matches.AwaitedPlayers;
import dev.rollbook.play.matches.AwaitedPlayers.Awaited;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import org.springframework.stereotype.Component;

/**
 * Tells players which matches wait for them, once for each command. It hears of this process's commands at once, and of
 * another node's when that node sends a notice. A slow poll finds the rest, such as a restore or a lost notice.
 */
@Component
final class TurnNotices {
    private static final Duration POLL = Duration.ofSeconds(5);

    /** {@code told} has the version at which each game was last told of. Only the worker touches it. */
    private static final class Listener {
        final LongConsumer tell;
        final Map<Long, Integer> told = new HashMap<>();

        Listener(LongConsumer tell) {
            this.tell = tell;
        }

        void hear(Awaited awaited) {
            if (!Objects.equals(told.put(awaited.game(), awaited.version()), awaited.version())) {
                tell.accept(awaited.game());
            }
        }
    }

    private final AwaitedPlayers awaited;
    private final Chores.Worker worker;
    private final Map<UUID, List<Listener>> byPlayer = new ConcurrentHashMap<>();
    private final Set<Long> movedElsewhere = ConcurrentHashMap.newKeySet();

    TurnNotices(AwaitedPlayers awaited, Announcements announcements, Chores chores, Shutdown shutdown) {
        this.awaited = awaited;
        this.worker = chores.worker("turns");
        worker.every(POLL, this::poll);
        shutdown.onBegin(announcements.subscribe(this::stored));
        shutdown.onBegin(announcements.subscribeToOtherNodes(this::mayHaveMoved));
    }

    /** Tells of each match that waits for the player now, and from then on, until the result is run. */
    Runnable listen(UUID player, LongConsumer tell) {
        Listener listener = new Listener(tell);
        byPlayer.merge(player, List.of(listener), Lists::join);
        worker.execute(() -> awaited.of(player).forEach(listener::hear));
        return () -> byPlayer.computeIfPresent(player, (id, listeners) -> {
            List<Listener> others =
                    listeners.stream().filter(other -> !other.equals(listener)).toList();
            return others.isEmpty() ? null : others;
        });
    }

    private void stored(Game<?, ?, ?> game) {
        if (game.state() instanceof Seated table && table.players().stream().anyMatch(byPlayer::containsKey)) {
            worker.execute(() -> tell(awaited.in(game)));
        }
    }

    private void mayHaveMoved(long game) {
        if (!byPlayer.isEmpty() && movedElsewhere.add(game)) {
            worker.execute(() -> {
                List<Long> games = List.copyOf(movedElsewhere);
                games.forEach(movedElsewhere::remove);
                tell(games.isEmpty() ? List.of() : awaited.in(games));
            });
        }
    }

    private void poll() {
        if (!byPlayer.isEmpty()) {
            List<Awaited> all = awaited.all();
            Set<Long> games = all.stream().map(Awaited::game).collect(toSet());
            byPlayer.values().stream()
                    .flatMap(List::stream)
                    .forEach(listener -> listener.told.keySet().retainAll(games));
            tell(all);
        }
    }

    private void tell(List<Awaited> seats) {
        seats.forEach(seat -> byPlayer.getOrDefault(seat.player(), List.of()).forEach(listener -> listener.hear(seat)));
    }
}

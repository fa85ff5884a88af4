package dev.rollbook.play.matches;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Standings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Pairs players who want a match now. One who waits sits in a match that nobody hosts, which closes in half a minute
 * unless they ask again. So whoever has gone drops out by themselves, on any node and through any restart. Its deadline
 * also tells when they were last heard from.
 */
@Component
public final class QuickMatches {

    private static final Duration STAY = Duration.ofSeconds(30);

    /** Whoever was heard from this recently is taken to be still there. */
    private static final Duration PRESENT = Duration.ofSeconds(5);

    /** Each renewal is a command, so not every request makes one. */
    private static final Duration RENEWAL = Duration.ofSeconds(10);

    /** A competition's matches have no host either, but they have a title. */
    private static final String WAITING = """
            SELECT m.game_id, s.player_id, m.deadline FROM matches m
            LEFT JOIN games g ON g.id = m.game_id LEFT JOIN match_seats s ON s.game_id = m.game_id
            WHERE m.phase = 'open' AND m.title = '' AND m.seats_taken = 1 AND m.deadline > ?
              AND g.player_id = ? AND g.type = ? AND NOT g.imported ORDER BY m.game_id""";

    private record Waiting(long game, UUID player, Instant until) {}

    private final Follower follower;
    private final Games games;
    private final GameTypes types;
    private final Matches matches;
    private final Standings standings;
    private final Clock clock;

    QuickMatches(Follower follower, Games games, GameTypes types, Matches matches, Standings standings, Clock clock) {
        this.follower = follower;
        this.games = games;
        this.types = types;
        this.matches = matches;
        this.standings = standings;
        this.clock = clock;
    }

    /**
     * The match in which the player now sits, which is still open if they have to wait.
     *
     * @param waitedIn what this gave them before, if they are asking again
     */
    public Game<?, ?, ?> ask(
            Player player, String type, @Nullable Long waitedIn, @Nullable String pledge, Guard guard) {
        Hosted<?, ?, ?> table = types.tableForTwo(type);
        return inTurn(() ->
                begun(player, waitedIn).orElseGet(() -> pairOrWait(player, table, waitedIn, STAY, pledge, guard)));
    }

    /** For a script, which does not ask again, and so counts as present for half a minute. */
    public Game<?, ?, ?> askOnce(Player player, String type) {
        Duration stay = STAY.plus(STAY).minus(PRESENT);
        return inTurn(() -> pairOrWait(player, types.tableForTwo(type), null, stay, null, Guard.NONE));
    }

    private synchronized Game<?, ?, ?> inTurn(Supplier<Game<?, ?, ?>> attempt) {
        try {
            return attempt.get();
        } catch (Rejection e) {
            if (!e.isConflict()) {
                throw e;
            }
            // Someone on another node took a seat first.
            return attempt.get();
        }
    }

    private Optional<Game<?, ?, ?>> begun(Player player, @Nullable Long number) {
        return Optional.ofNullable(number)
                .<Game<?, ?, ?>>map(games::load)
                .filter(game -> Seated.seatOf(game, player.id()) > 0
                        && Seated.playersOf(game).size() > 1);
    }

    /**
     * Joins only someone who was heard from just now, or after the player was. Beside anyone else the player waits, and
     * that one moves over if they do ask again.
     */
    private Game<?, ?, ?> pairOrWait(
            Player player,
            Hosted<?, ?, ?> table,
            @Nullable Long waitedIn,
            Duration stay,
            @Nullable String pledge,
            Guard guard) {
        Instant now = Times.now(clock);
        List<Waiting> all = follower.read(tx -> tx.select(Waiting.class, WAITING, now, Bots.FIRST, table.type()));
        Waiting own = all.stream()
                .filter(one -> one.player().equals(player.id()))
                .findFirst()
                .orElse(null);
        Instant justNow = now.minus(PRESENT).plus(STAY);
        Instant heardAfter = own != null && own.until().isBefore(justNow) ? own.until() : justNow;
        List<Waiting> others = all.stream()
                .filter(one -> !one.player().equals(player.id()) && one.until().isAfter(heardAfter))
                .toList();
        if (!others.isEmpty()) {
            if (own != null) {
                matches.leave(player, own.game(), null, Guard.NONE);
            }
            ToDoubleFunction<UUID> rating = standings.ratings(table.type());
            Waiting nearest = Collections.min(
                    others,
                    Comparator.comparingDouble(
                            one -> Math.abs(rating.applyAsDouble(one.player()) - rating.applyAsDouble(player.id()))));
            return matches.seat(player, nearest.game(), true, pledge, guard);
        }
        if (own == null) {
            return begun(player, waitedIn)
                    .orElseGet(() -> matches.seat(player, open(table, now.plus(stay)), true, pledge, guard));
        }
        if (!own.until().plus(RENEWAL).isAfter(now.plus(stay))) {
            matches.putOff(own.game(), now.plus(stay));
        }
        return games.load(own.game());
    }

    private long open(Hosted<?, ?, ?> table, Instant closesAt) {
        Map<String, Object> options = new HashMap<>(Map.of("closesAt", closesAt.toString()));
        if (table.seats().least() < table.seats().most()) {
            options.put("seats", 2);
        }
        return matches.arrange(Ids.next(), table, options, List.of()).number();
    }
}

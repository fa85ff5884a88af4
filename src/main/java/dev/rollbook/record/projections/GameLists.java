package dev.rollbook.record.projections;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Status;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.store.Sql;
import dev.rollbook.record.store.Transaction;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Games, newest first. Each list walks an index and stops at its limit, so it costs the same in any store. */
@Component
public final class GameLists {

    private static final String COLUMNS =
            """
            SELECT g.id, g.uuid, g.type, p.name, g.origin, g.imported, COALESCE(s.status, 'unknown'), s.steps,
                   s.planned_steps, COALESCE(s.headline, ''), s.version, s.started_at, s.updated_at,
            """ + Unranked.WHY + ", EXISTS (SELECT 1 FROM matches m WHERE m.game_id = g.id) ";

    private static final String SEATED_NAMES =
            "SELECT COALESCE(p.name, '?') FROM match_seats t LEFT JOIN players p ON p.id = t.player_id WHERE t.game_id = ? ORDER BY t.seat";

    // Outer joins keep H2 from reordering the tables, which would cost it the order of the index.
    private static final String FROM_GAMES = "FROM games g LEFT JOIN game_summaries s ON s.game_id = g.id";
    private static final String FROM_SUMMARIES = "FROM game_summaries s LEFT JOIN games g ON g.id = s.game_id";

    /** A game that began since the reader caught up has no summary yet, and must not be listed as damaged. */
    private static final String IS_FOLLOWED = "(s.game_id IS NOT NULL OR NOT " + Backlog.HAS_GAME + ")";

    private static final Walk SEATED = new Walk(
            "FROM match_seats t LEFT JOIN games g ON g.id = t.game_id LEFT JOIN game_summaries s ON s.game_id = t.game_id",
            "t.player_id",
            "t.player_id, ",
            "t.game_id");

    /** The index that a list walks: its tables, its columns before the game's number, and that number. */
    public record Walk(String from, String player, String leading, String number) {}

    private final Follower follower;
    private final GameTypes types;
    private final Counting counting;

    GameLists(Follower follower, GameTypes types, Counting counting) {
        this.follower = follower;
        this.types = types;
        this.counting = counting;
    }

    /** A player's games are their own, and the matches in which they have a seat. */
    public List<ListedGame> list(GameFilter filter, int limit, long skip) {
        UUID player = filter.player();
        return follower.read(tx -> {
            if (player == null || !tx.hasRow("SELECT seat FROM match_seats WHERE player_id = ? LIMIT 1", player)) {
                return list(tx, filter, Map.of(), limit, skip);
            }
            List<ListedGame> own = list(tx, filter, Map.of(), limit + skip, 0);
            // A match costs most to list, so those behind a full page of their own games are left unread.
            long oldest = own.isEmpty() || own.size() < limit + skip
                    ? 0
                    : own.get(own.size() - 1).game();
            List<ListedGame> seated = list(tx, filter, SEATED, Map.of("t.game_id > ?", oldest), limit + skip, 0);
            return Stream.concat(seated.stream(), own.stream())
                    .distinct()
                    .sorted(Comparator.comparingLong(game -> -game.game()))
                    .skip(skip)
                    .limit(limit)
                    .toList();
        });
    }

    /** Null if the game counts. It need not open. */
    public @Nullable String whyUnranked(long game) {
        return follower.read(tx -> list(tx, GameFilter.of(null, null), Map.of("g.id = ?", game), 1, 0)).stream()
                .findFirst()
                .map(ListedGame::unranked)
                .orElse(null);
    }

    public Optional<ListedGame> latest(GameFilter filter) {
        return list(filter, 1, 0).stream().findFirst();
    }

    /** The same within a transaction, with more conditions on the game {@code g}, each with its one parameter. */
    public List<ListedGame> list(Transaction tx, GameFilter filter, Map<String, Object> more, long limit, long skip) {
        Status status = filter.status();
        // H2 uses an index for order only if the query names its leading columns too.
        String leading = (filter.player() == null ? "" : "g.player_id, ") + (filter.type() == null ? "" : "g.type, ");
        return list(
                tx,
                filter,
                status == null || ownGamesAreFewer(tx, filter.player(), status)
                        ? new Walk(FROM_GAMES, "g.player_id", leading, "g.id")
                        : new Walk(FROM_SUMMARIES, "g.player_id", "s.status, ", "s.game_id"),
                more,
                limit,
                skip);
    }

    /** Whether the player's games are likely a shorter walk than everyone's games of that status. */
    private static boolean ownGamesAreFewer(Transaction tx, @Nullable UUID player, Status status) {
        return player != null
                && tx.hasRow("SELECT status FROM game_summaries WHERE status = ? LIMIT 1 OFFSET 100", status.id())
                && !tx.hasRow("SELECT id FROM games WHERE player_id = ? LIMIT 1 OFFSET 1000", player);
    }

    /** The same along an index of a game's own, whose tables join {@code games g} and {@code game_summaries s}. */
    public List<ListedGame> list(
            Transaction tx, GameFilter filter, Walk walk, Map<String, Object> more, long limit, long skip) {
        Status status = filter.status();
        String number = walk.number();
        Map<String, @Nullable Object> conditions = new LinkedHashMap<>();
        conditions.put(walk.player() + " = ?", filter.player());
        conditions.put("g.type = ?", filter.type());
        conditions.put("s.status = ?", status == null ? null : status.id());
        // Without a bound, H2 takes the foreign key's index and sorts all of a player's games.
        conditions.put(number + " < ?", Objects.requireNonNullElse(filter.before(), Long.MAX_VALUE));
        conditions.putAll(more);
        conditions.values().removeIf(Objects::isNull);
        String sql = COLUMNS
                + walk.from()
                + " LEFT JOIN players p ON p.id = g.player_id WHERE p.id IS NOT NULL AND " + IS_FOLLOWED
                + conditions.keySet().stream()
                        .map(condition -> " AND " + condition)
                        .collect(joining())
                + " ORDER BY " + walk.leading() + number + " DESC LIMIT " + limit + " OFFSET " + skip;
        return tx.sql()
                .query(sql, (row, index) -> read(tx, row), conditions.values().toArray());
    }

    /** Only a game's rules know its winners. One that does not open is listed without them. */
    private List<Integer> winners(Transaction tx, long number) {
        try {
            return winners(Game.open(Journal.get(tx, number), types.rulebook()));
        } catch (DamagedGame | UnknownFormat | RulesFailed e) {
            return List.of();
        }
    }

    private <S extends GameState> List<Integer> winners(Game<S, ?, ?> game) {
        return RulesFailed.guard(game.type(), () -> types.of(game.rules()).winners(game.state()));
    }

    private ListedGame read(Transaction tx, ResultSet row) throws SQLException {
        long number = row.getLong(1);
        Instant ended = row.getString(7).equals(Status.PLAYING.id()) ? null : Sql.instant(row, 13);
        String unranked =
                counting.whyNot(tx, number, row.getObject(2, UUID.class), row.getString(3), row.getString(14), ended);
        boolean match = row.getBoolean(15);
        List<String> players = match
                ? tx.sql().query(SEATED_NAMES, (seat, index) -> seat.getString(1), number)
                : List.of(row.getString(4));
        List<Integer> winners =
                match && row.getString(7).equals(Status.FINISHED.id()) ? winners(tx, number) : List.of();
        return new ListedGame(
                number,
                row.getObject(2, UUID.class),
                row.getString(3),
                row.getString(4),
                players,
                winners.stream()
                        .filter(seat -> seat <= players.size())
                        .map(seat -> players.get(seat - 1))
                        .toList(),
                row.getString(5),
                row.getBoolean(6),
                unranked == null,
                unranked,
                row.getString(7),
                row.getInt(8),
                row.getObject(9, Integer.class),
                row.getString(10),
                row.getInt(11),
                Sql.instant(row, 12),
                Sql.instant(row, 13));
    }
}

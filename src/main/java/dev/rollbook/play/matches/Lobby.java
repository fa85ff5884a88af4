package dev.rollbook.play.matches;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Follower;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The open matches that are listed, and a player's own that go on. */
@Component
public final class Lobby {

    /**
     * One match in the lobby.
     *
     * @param invite null unless the match is open and its invitation stands
     * @param players at one's own table of six at most, those who sit there or have a seat reserved
     * @param mine whether the player hosts it or has a seat
     * @param awaited whether it waits for the player
     */
    public record LobbyEntry(
            long game,
            String type,
            String title,
            String host,
            String phase,
            int seatsTaken,
            int maxSeats,
            @Nullable Instant deadline,
            @Nullable String invite,
            boolean mine,
            boolean awaited,
            List<String> players) {}

    private static final int MOST = 200;

    private static final String ENTRIES = """
            SELECT m.game_id, g.type, m.title, p.name, m.phase, m.seats_taken, m.max_seats, m.deadline, l.token,
                   g.player_id = ? OR s.seat IS NOT NULL, COALESCE(s.awaited, FALSE),
                CASE WHEN m.max_seats <= 6 AND (g.player_id = ? OR s.seat IS NOT NULL) THEN ARRAY(
                    SELECT o.name FROM match_seats t LEFT JOIN players o ON o.id = t.player_id
                    WHERE t.game_id = m.game_id ORDER BY t.seat) END
            FROM matches m LEFT JOIN games g ON g.id = m.game_id LEFT JOIN players p ON p.id = g.player_id
            LEFT JOIN game_links l ON l.game_id = m.game_id AND l.kind = 'invite' AND m.phase = 'open'
            LEFT JOIN match_seats s ON s.game_id = m.game_id AND s.player_id = ?
            WHERE m.phase IN ('open', 'revealing', 'playing') AND\s""";

    private static final String OWN_OR_LISTED = """
            (g.player_id = ? OR s.seat IS NOT NULL OR (m.listed AND l.token IS NOT NULL))
            ORDER BY 11 DESC, 10 DESC, 1 DESC LIMIT\s""" + MOST;

    private final Follower follower;

    Lobby(Follower follower) {
        this.follower = follower;
    }

    /** Those that wait for the player come first, then their others, and within each the newest. */
    public List<LobbyEntry> of(@Nullable Player player) {
        UUID id = idOf(player);
        return follower.scan(tx -> tx.select(LobbyEntry.class, ENTRIES + OWN_OR_LISTED, id, id, id, id));
    }

    /** Those of these matches that go on, by number, whether or not they are the player's to see. */
    public Map<Long, LobbyEntry> among(List<Long> games, @Nullable Player player) {
        if (games.isEmpty()) {
            return Map.of();
        }
        UUID id = idOf(player);
        String these = games.stream().map(String::valueOf).collect(joining(", ", "m.game_id IN (", ")"));
        return follower.scan(tx -> tx.select(LobbyEntry.class, ENTRIES + these, id, id, id)).stream()
                .collect(toMap(LobbyEntry::game, entry -> entry));
    }

    private static UUID idOf(@Nullable Player player) {
        return player == null ? new UUID(0, 0) : player.id();
    }
}

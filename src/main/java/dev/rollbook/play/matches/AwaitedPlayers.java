package dev.rollbook.play.matches;

import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.Follower;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Which matches wait for which players, to take a reserved seat, to reveal or to move. */
@Component
public final class AwaitedPlayers {

    public record Awaited(UUID player, long game, int version) {}

    private static final String AWAITED = """
            SELECT t.player_id, t.game_id, s.version
            FROM match_seats t LEFT JOIN game_summaries s ON s.game_id = t.game_id WHERE\s""";

    private final Follower follower;

    AwaitedPlayers(Follower follower) {
        this.follower = follower;
    }

    public List<Awaited> all() {
        return where("t.awaited = TRUE");
    }

    public List<Awaited> of(UUID player) {
        return where("t.awaited = TRUE AND t.player_id = ? ORDER BY t.game_id", player);
    }

    public List<Awaited> in(Collection<Long> games) {
        return where("t.awaited AND t.game_id = ANY(?)", (Object) games.toArray(Long[]::new));
    }

    /** From the game itself, with no look at the store. A game for one awaits nobody. */
    public List<Awaited> in(Game<?, ?, ?> game) {
        return HostedMatch.of(game).map(HostedMatch::awaitedPlayers).orElse(List.of()).stream()
                .map(player -> new Awaited(player, game.number(), game.version()))
                .toList();
    }

    private List<Awaited> where(String condition, Object... values) {
        return follower.read(tx -> tx.select(Awaited.class, AWAITED + condition, values));
    }
}

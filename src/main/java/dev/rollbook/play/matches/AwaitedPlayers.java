package dev.rollbook.play.matches;

import dev.rollbook.engine.GameState;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.Follower;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Which matches wait for which players, to reveal or to move. */
@Component
public final class AwaitedPlayers {

    public record Awaited(UUID player, long game, int version) {}

    private static final String AWAITED = """
            SELECT t.player_id, t.game_id, s.version
            FROM match_seats t LEFT JOIN game_summaries s ON s.game_id = t.game_id WHERE\s""";

    private final Follower follower;
    private final GameTypes types;

    AwaitedPlayers(Follower follower, GameTypes types) {
        this.follower = follower;
        this.types = types;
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
    @SuppressWarnings("unchecked") // The definition was chosen by the game's type.
    public List<Awaited> in(Game<?, ?, ?> game) {
        if (!(game.state() instanceof Match<?> match)) {
            return List.of();
        }
        var hosted = (Hosted<GameState, ?, ?>) (Object) types.of(game.rules());
        return hosted.awaited((Match<GameState>) match).stream()
                .map(seat -> new Awaited(match.players().get(seat - 1), game.number(), game.version()))
                .toList();
    }

    private List<Awaited> where(String condition, Object... values) {
        return follower.read(tx -> tx.sql()
                .query(
                        AWAITED + condition,
                        (row, index) -> new Awaited(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)),
                        values));
    }
}

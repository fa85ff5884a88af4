package dev.rollbook.record.projections;

import dev.rollbook.engine.Score;
import dev.rollbook.engine.support.Placing;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.RecordTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One entry's part in a game with fair dice.
 *
 * @param scoredAt when the game ended; for one that goes on, and for a daily puzzle, when it began
 * @param place null where the result only tells winners from losers
 */
public record ScoreRow(
        long gameId,
        int slot,
        String type,
        UUID playerId,
        String entrant,
        boolean won,
        long points,
        Instant scoredAt,
        @Nullable Integer place)
        implements ProjectedRow {

    static final RecordTable<ScoreRow> TABLE = new RecordTable<>("scores", ScoreRow.class, 2);

    /** A daily puzzle counts from its start, and is a loss unless it is finished before its answer is out. */
    static List<ScoreRow> of(Game<?, ?, ?> game, List<Score> scores) {
        StoredGame stored = game.stored();
        Instant began = stored.commands().get(0).time();
        Instant latest = stored.latestCommand().time();
        boolean daily = stored.dayEnds().isPresent();
        boolean lost = daily && (scores.isEmpty() || !stored.isWithheldAt(latest));
        Placing placing = HostedMatch.of(game)
                .filter(table -> table.match().house().version() > 1)
                .map(HostedMatch::placing)
                .orElse(Placing.NONE);
        List<UUID> players = Seated.playersOf(game);
        List<ScoreRow> rows = new ArrayList<>();
        for (Score score : lost ? List.of(Score.of(1, false, 0)) : scores) {
            rows.add(new ScoreRow(
                    game.number(),
                    rows.size() + 1,
                    game.type(),
                    players.get(score.seat() - 1),
                    score.entrant(),
                    score.won(),
                    score.points(),
                    game.state().isOver() && !daily ? latest : began,
                    placing.places().isEmpty() ? null : placing.placeOf(score.seat())));
        }
        return rows;
    }
}

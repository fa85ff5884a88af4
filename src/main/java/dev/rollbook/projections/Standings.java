package dev.rollbook.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Standing;
import dev.rollbook.store.Store;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import dev.rollbook.types.GameTypes;
import java.sql.ResultSet;
import java.time.ZoneOffset;
import java.util.List;
import org.springframework.stereotype.Component;

/** Totals over the scores of ranked games. They are computed by query, so no two games write the same row. */
@Component
public final class Standings {

    // Outer joins keep H2 from reordering the tables, which would cost it the index.
    private static final String SCORES = """
            FROM scores s LEFT JOIN games g ON g.id = s.game_id
            WHERE s.type = ? AND s.scored_at >= ? AND s.scored_at < ? AND\s""" + Unranked.IS_RANKED;

    private static final String TOTALS = """
            SELECT RANK() OVER (ORDER BY wins DESC, %s), p.name, entrant, wins, starts, points
            FROM (SELECT s.player_id, s.entrant, COUNT(*) FILTER (WHERE s.won) AS wins, COUNT(*) AS starts,
                         SUM(s.points) AS points
                  %s GROUP BY s.player_id, s.entrant) totals
            LEFT JOIN players p ON p.id = totals.player_id
            ORDER BY 1, 2, 3 LIMIT ? OFFSET ?""";

    private static final String RESULTS =
            "SELECT s.game_id, (SELECT name FROM players WHERE id = s.player_id), s.won, s.scored_at " + SCORES
                    + " ORDER BY s.scored_at, g.uuid, s.slot";

    private final Store store;
    private final GameTypes types;

    Standings(Store store, GameTypes types) {
        this.store = store;
        this.types = types;
    }

    /** The types that have standings. */
    public List<String> types() {
        return types.all().stream()
                .filter(type -> type.ranking().isPresent())
                .map(GameDefinition::type)
                .toList();
    }

    public Ranking ranking(String type) {
        return types.find(type)
                .flatMap(GameDefinition::ranking)
                .orElseThrow(
                        () -> new Rejection("standings.none", Characters.excerpt(type), String.join(", ", types())));
    }

    /** The rows in the form that the game gives them. */
    public List<Record> of(String type, Period period, int limit, long skip) {
        Ranking ranking = ranking(type);
        List<Object> filter = List.of(
                type, period.since().atOffset(ZoneOffset.UTC), period.until().atOffset(ZoneOffset.UTC));
        List<Standing> standings = store.scan(tx -> switch (ranking.order()) {
            case WINS -> totals(tx, "CASE WHEN wins > 0 THEN starts ELSE 0 END", filter, limit, skip);
            case WINS_THEN_FEWEST_POINTS -> totals(tx, "points", filter, limit, skip);
            case WINS_THEN_MOST_POINTS -> totals(tx, "points DESC", filter, limit, skip);
            case ELO -> ratings(tx, filter).stream().skip(skip).limit(limit).toList();
        });
        return standings.stream().map(ranking.row()).toList();
    }

    private static List<Standing> totals(Transaction tx, String tieBreak, List<Object> filter, int limit, long skip) {
        return tx.sql()
                .query(
                        TOTALS.formatted(tieBreak, SCORES),
                        (row, index) -> new Standing(
                                row.getLong(1),
                                row.getString(2),
                                row.getString(3),
                                row.getLong(4),
                                row.getLong(5),
                                row.getLong(6)),
                        Lists.join(filter, List.of(limit, skip)).toArray());
    }

    private static List<Standing> ratings(Transaction tx, List<Object> filter) {
        Elo elo = new Elo();
        tx.sql()
                .query(
                        RESULTS,
                        (ResultSet row) -> {
                            elo.add(new Elo.Result(
                                    row.getLong(1),
                                    row.getString(2),
                                    row.getBoolean(3),
                                    requireNonNull(Table.instant(row, 4))));
                        },
                        filter.toArray());
        return elo.standings();
    }
}

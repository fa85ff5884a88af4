package dev.rollbook.engine;

import dev.rollbook.engine.support.Records;
import java.util.List;
import java.util.function.Function;

/**
 * How a game's standings are ordered and shown.
 *
 * @param row a standing as a record, whose fields are those of the JSON
 * @param columns the fields that a table shows, in order
 */
public record Ranking(Order order, Function<Standing, Record> row, List<String> columns) {

    public enum Order {
        /** By wins, then by win rate. */
        WINS,
        WINS_THEN_FEWEST_POINTS,
        WINS_THEN_MOST_POINTS,
        /** By Elo rating, for games of two seats. */
        ELO
    }

    public record ByWins(long rank, String player, long wins, long starts, double winRate) {}

    public record ByPoints(long rank, String player, long wins, long starts, long points) {}

    public record ByRating(long rank, String player, long rating, long wins, long starts) {}

    /** Standings by player, with the usual columns. */
    public static Ranking by(Order order) {
        Function<Standing, Record> row = s -> switch (order) {
            case WINS -> new ByWins(s.rank(), s.player(), s.wins(), s.starts(), s.winRate());
            case ELO -> new ByRating(s.rank(), s.player(), s.points(), s.wins(), s.starts());
            default -> new ByPoints(s.rank(), s.player(), s.wins(), s.starts(), s.points());
        };
        return new Ranking(
                order,
                row,
                List.copyOf(Records.fieldsOf(row.apply(new Standing(1, "", "", 0, 1, 0)))
                        .keySet()));
    }
}

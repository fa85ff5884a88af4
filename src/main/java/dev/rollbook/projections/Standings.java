package dev.rollbook.projections;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.store.Store;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.stereotype.Component;

/** Totals over ranked games that have ended. They are computed by query, so no two games write the same row. */
@Component
public final class Standings {

    public record Car(long rank, String player, String car, long wins, long races, double winRate) {}

    /** {@code turns} adds up the turns of the cleared adventures. */
    public record Trainer(long rank, String player, long cleared, long turns, long adventures) {}

    private static final String RANKED = """
            FROM games g JOIN game_summaries s ON s.game_id = g.id JOIN players p ON p.id = g.player_id %s
            WHERE g.type = '%s' AND g.origin = 'played' AND NOT g.imported AND s.status <> 'playing'
            """;
    private static final String CARS =
            """
            SELECT RANK() OVER (ORDER BY wins DESC, CASE WHEN wins > 0 THEN races ELSE 0 END), player, car, wins, races
            FROM (SELECT p.name AS player, c.name AS car, COUNT(*) FILTER (WHERE c.won) AS wins, COUNT(*) AS races
                  %s GROUP BY p.name, c.name) totals
            ORDER BY 1, 2, 3 LIMIT ? OFFSET ?
            """.formatted(RANKED.formatted("JOIN race_cars c ON c.game_id = g.id", RaceRules.TYPE));
    private static final String TRAINERS = """
            SELECT RANK() OVER (ORDER BY cleared DESC, turns), player, cleared, turns, adventures
            FROM (SELECT p.name AS player, COUNT(*) FILTER (WHERE s.status = 'cleared') AS cleared,
                         SUM(CASE WHEN s.status = 'cleared' THEN s.steps ELSE 0 END) AS turns, COUNT(*) AS adventures
                  %s GROUP BY p.name) totals
            ORDER BY 1, 2 LIMIT ? OFFSET ?
            """.formatted(RANKED.formatted("", PokemonRules.TYPE));

    private final Store store;

    Standings(Store store) {
        this.store = store;
    }

    /** Each player's cars by wins, then by win rate: with equal wins, the one that needed fewer races. */
    public List<Car> cars(int limit, long skip) {
        return store.read(tx -> tx.sql().query(CARS, (row, index) -> car(row), limit, skip));
    }

    /** Players by adventures cleared, then by fewest turns. */
    public List<Trainer> trainers(int limit, long skip) {
        return store.read(tx -> tx.sql().query(TRAINERS, (row, index) -> trainer(row), limit, skip));
    }

    private static Car car(ResultSet row) throws SQLException {
        long wins = row.getLong(4);
        long races = row.getLong(5);
        return new Car(row.getLong(1), row.getString(2), row.getString(3), wins, races, (double) wins / races);
    }

    private static Trainer trainer(ResultSet row) throws SQLException {
        return new Trainer(row.getLong(1), row.getString(2), row.getLong(3), row.getLong(4), row.getLong(5));
    }
}

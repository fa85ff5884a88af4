package dev.rollbook.benchmark;

import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.H2Backend;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The limit: plain JDBC on Rollbook's own journal tables. It encodes and decodes, but neither hashes nor projects. */
final class JdbcJournal implements AutoCloseable {

    private static final int GAMES_PER_PAGE = 200;

    private final Backend backend;
    private final Backend.Pools pools;
    private final UUID player = Ids.next();
    private long games;

    JdbcJournal(Path home) throws Exception {
        backend = new H2Backend(home);
        pools = backend.open(notice -> {});
        try (Connection connection = pools.writes().getConnection();
                PreparedStatement insert = connection.prepareStatement(
                        "INSERT INTO players (id, name, registered_at) VALUES (?, 'jdbc', CURRENT_TIMESTAMP)")) {
            insert.setObject(1, player);
            insert.execute();
            connection.commit();
        }
    }

    /** Stores a copy of a game of one command, in one synced transaction. */
    void store(Game<RaceState, RaceCommand, RaceEvent> game) throws SQLException {
        Header header = game.stored().header();
        StoredCommand command = game.stored().latestCommand();
        try (Connection connection = pools.writes().getConnection();
                PreparedStatement head =
                        connection.prepareStatement("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, FALSE)");
                PreparedStatement commands = connection.prepareStatement(
                        "INSERT INTO commands VALUES (?, 1, ?, ?, CURRENT_TIMESTAMP, ?, ?)");
                PreparedStatement events =
                        connection.prepareStatement("INSERT INTO events VALUES (?, ?, 1, ?, 1, ?)")) {
            games++;
            bind(
                    head,
                    games,
                    Ids.next(),
                    header.type(),
                    player,
                    1,
                    header.diceAlgorithm(),
                    header.commitment(),
                    header.origin(),
                    game.stored().seed());
            bind(commands, games, command.type(), command.payload(), command.eventCount(), command.hash());
            int version = 0;
            for (RaceEvent event : game.events()) {
                bind(events, games, ++version, game.rules().events().nameOf(event), Payloads.encode(event));
            }
            head.executeBatch();
            commands.executeBatch();
            events.executeBatch();
            connection.commit();
            backend.sync(connection);
        }
    }

    /** Reads every row of the journal by key ranges, decodes each event, and returns how many there were. */
    static long read(Connection connection, long games) throws SQLException {
        long decoded = 0;
        for (long first = 1; first <= games; first += GAMES_PER_PAGE) {
            rows(connection, "SELECT * FROM games WHERE id BETWEEN ? AND ? ORDER BY id", first);
            rows(
                    connection,
                    "SELECT * FROM commands WHERE game_id BETWEEN ? AND ? ORDER BY game_id, command_index",
                    first);
            for (Object[] row : rows(
                    connection,
                    "SELECT * FROM events WHERE game_id BETWEEN ? AND ? ORDER BY game_id, version",
                    first)) {
                Payloads.decode(RaceRules.LATEST.events(), (String) row[3], (String) row[5]);
                decoded++;
            }
        }
        return decoded;
    }

    @Override
    public void close() {
        backend.close();
    }

    private static List<Object[]> rows(Connection connection, String query, long first) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(query)) {
            select.setLong(1, first);
            select.setLong(2, first + GAMES_PER_PAGE - 1);
            ResultSet result = select.executeQuery();
            int columns = result.getMetaData().getColumnCount();
            List<Object[]> rows = new ArrayList<>();
            while (result.next()) {
                Object[] row = new Object[columns];
                for (int i = 0; i < columns; i++) {
                    row[i] = result.getObject(i + 1);
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private static void bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        statement.addBatch();
    }
}

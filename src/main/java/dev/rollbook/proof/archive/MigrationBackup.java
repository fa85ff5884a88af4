package dev.rollbook.proof.archive;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.DataFolder;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.Migrations;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.Sql;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Backs up a store before it is migrated, in the format that it has, so that the release before can restore it. It
 * reads with plain SQL, since the entities are those of the new format.
 */
public final class MigrationBackup implements Migrations.Safeguard {

    private final Map<String, String> environment;
    private final Path home;
    private final Consumer<Reason> notices;

    public MigrationBackup(Map<String, String> environment, Path home, Consumer<Reason> notices) {
        this.environment = environment;
        this.home = home;
        this.notices = notices;
    }

    @Override
    public void before(Connection old, int format) throws SQLException {
        Optional<BackupPlan> plan = BackupPlan.from(environment);
        if (plan.isEmpty()) {
            return;
        }
        Path folder = home.resolve(plan.get().folder());
        Path draft = folder.resolve(".rollbook-" + UUID.randomUUID() + ".part");
        try {
            DataFolder.create(folder);
            String checksum;
            try (ArchiveWriter writer = new ArchiveWriter(NewFile.at(draft, false), Kind.BACKUP, format)) {
                write(old, writer, folder);
                checksum = writer.finish();
            }
            // Named by what it holds, so a migration that fails at every start leaves one file.
            Path file = folder.resolve("format-" + format + "-" + checksum.substring(0, 12) + ".jsonl");
            DurableFiles.moveIntoPlace(draft, file);
            notices.accept(Reason.of("migration.backed-up", file));
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("migration.no-backup", folder, FileErrors.cause(e)), e);
        } catch (Failure e) {
            List<String> details = e.reason().details();
            throw new StorageFailure(Reason.of("migration.no-backup", folder, details.get(details.size() - 1)), e);
        }
    }

    private void write(Connection old, ArchiveWriter writer, Path folder) throws SQLException, IOException {
        JdbcTemplate sql = new Sql(old);
        sql.setFetchSize(1000);
        try (Stream<Player> players = sql.queryForStream(
                "SELECT id, name, registered_at FROM players ORDER BY id", Sql.rowsAs(Player.class))) {
            players.forEach(writer::player);
        }
        long last = requireNonNull(sql.queryForObject("SELECT COALESCE(MAX(id), 0) FROM games", Long.class));
        BackupRoom room = BackupRoom.beside(home, () -> 0);
        for (long first = 1; first <= last; first += Journal.PAGE_GAMES) {
            if (room.bytesIn(folder) < 0) {
                throw new IOException("No space left on device");
            }
            for (StoredGame game : games(sql, first, first + Journal.PAGE_GAMES - 1)) {
                writer.number(game);
                writer.game(withItsMoves(sql, game), List.of());
            }
        }
        for (String table : LocalTables.names()) {
            try (ResultSet found = old.getMetaData().getTables(null, old.getSchema(), asStored(old, table), null)) {
                if (found.next()) {
                    RowCallbackHandler copy =
                            row -> writer.write(new Line.RowLine(table, Line.JSON.valueToTree(fields(row))));
                    sql.query("SELECT * FROM " + table + " ORDER BY 1, 2", copy);
                }
            }
        }
    }

    private static List<StoredGame> games(JdbcTemplate sql, long first, long last) {
        String games = """
                SELECT id, uuid, type, player_id, rules_version, dice_algorithm, commitment, origin, seed, imported
                FROM games WHERE id BETWEEN ? AND ? ORDER BY id""";
        return sql.query(
                games,
                (row, index) -> new StoredGame(
                        row.getLong(1),
                        new Header(
                                row.getObject(2, UUID.class),
                                row.getString(3),
                                row.getObject(4, UUID.class),
                                row.getInt(5),
                                row.getString(6),
                                row.getString(7),
                                row.getString(8)),
                        row.getString(9),
                        row.getBoolean(10),
                        List.of(),
                        List.of()),
                first,
                last);
    }

    private static StoredGame withItsMoves(JdbcTemplate sql, StoredGame game) {
        List<StoredCommand> commands = sql.query("""
                SELECT command_index, type, payload, accepted_at, event_count, hash
                FROM commands WHERE game_id = ? ORDER BY command_index""", Sql.rowsAs(StoredCommand.class), game.number());
        List<StoredEvent> events = sql.query(
                "SELECT version, command_index, type, schema_version, payload FROM events WHERE game_id = ? ORDER BY version",
                Sql.rowsAs(StoredEvent.class),
                game.number());
        return new StoredGame(game.number(), game.header(), game.seed(), game.imported(), commands, events);
    }

    private static Map<String, @Nullable Object> fields(ResultSet row) throws SQLException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        ResultSetMetaData columns = row.getMetaData();
        for (int at = 1; at <= columns.getColumnCount(); at++) {
            Object value = row.getObject(at);
            boolean isTime = value instanceof OffsetDateTime || value instanceof Timestamp;
            fields.put(
                    JdbcUtils.convertUnderscoreNameToPropertyName(columns.getColumnLabel(at)),
                    isTime ? Sql.instant(row, at) : value);
        }
        return fields;
    }

    private static String asStored(Connection database, String name) throws SQLException {
        return database.getMetaData().storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : name;
    }
}

package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The storage format, which is the number of the latest Flyway migration. */
public final class Migrations {

    /** Is shown one snapshot of a store that is about to be migrated. If it fails, the store stays as it is. */
    public interface Safeguard {
        void before(Connection old, int format) throws SQLException;
    }

    public static final int FORMAT =
            scripts().stream().mapToInt(Migrations::formatMadeBy).max().orElseThrow();

    private Migrations() {}

    /** The format of a database, or 0 if Flyway has never run on it. Writes nothing. */
    static int formatOf(Connection connection) throws SQLException {
        try (ResultSet history = connection
                        .getMetaData()
                        .getTables(null, connection.getSchema(), "flyway_schema_history", null);
                Statement statement = connection.createStatement()) {
            if (!history.next()) {
                return 0;
            }
            ResultSet latest =
                    statement.executeQuery("SELECT MAX(CAST(\"version\" AS INTEGER)) FROM \"flyway_schema_history\"");
            latest.next();
            return latest.getInt(1);
        }
    }

    /** Whether Flyway has work to do. Asking first spares every other start the time that Flyway takes to load. */
    static boolean areDue(int format) {
        if (format > FORMAT) {
            throw new StorageFailure(Reason.of("storage.newer", format, FORMAT), null);
        }
        return format < FORMAT;
    }

    static void run(DataSource database, MigrationProgress progress) {
        Flyway.configure().dataSource(database).callbacks(progress).load().migrate();
    }

    static long statementsAfter(int format) throws IOException {
        long statements = 0;
        for (Resource script : scripts()) {
            if (formatMadeBy(script) > format) {
                statements += script.getContentAsString(UTF_8)
                        .lines()
                        .filter(line -> line.endsWith(";") && !line.startsWith("--"))
                        .count();
            }
        }
        return statements;
    }

    private static int formatMadeBy(Resource script) {
        String name = requireNonNull(script.getFilename());
        return Integer.parseInt(name.substring(1, name.indexOf("__")));
    }

    private static List<Resource> scripts() {
        try {
            return List.of(new PathMatchingResourcePatternResolver(Migrations.class.getClassLoader())
                    .getResources("classpath*:db/migration/V*__*.sql"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

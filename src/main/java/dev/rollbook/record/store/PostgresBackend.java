package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.hibernate.dialect.DatabaseVersion;
import org.hibernate.dialect.Dialect;
import org.hibernate.dialect.PostgreSQLDialect;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A PostgreSQL database, which any number of processes may share. */
public final class PostgresBackend implements Backend {

    /** SQL_ASCII converts nothing, so UTF-8 comes back as it went in. */
    private static final Set<String> ENCODINGS = Set.of("UTF8", "SQL_ASCII");

    private final String url;
    private final @Nullable String user;
    private final @Nullable String password;

    /** Defaults for the driver. The URL overrides them. */
    private final Properties driverSettings = new Properties();

    private final ConnectionPools pools;
    private Migrations.Safeguard safeguard = (old, format) -> {};

    public PostgresBackend(String url, @Nullable String user, @Nullable String password) {
        this.url = url;
        this.user = user;
        this.password = password;
        driverSettings.putAll(Map.of("socketTimeout", "20", "loginTimeout", "10", "tcpKeepAlive", "true"));
        this.pools = new ConnectionPools(url, user, password, driverSettings);
    }

    @Override
    public Pools open(Consumer<Reason> notices) throws SQLException, IOException {
        try (Connection connection = connect()) {
            checkEncoding(connection);
            if (isBehindAPooler(connection)) {
                // A statement prepared in one session would be missing in the next.
                driverSettings.setProperty("prepareThreshold", "0");
            }
            int format = Migrations.formatOf(connection);
            if (Migrations.areDue(format)) {
                try (MigrationProgress progress = new MigrationProgress(format, notices)) {
                    if (format > 0) {
                        connection.setAutoCommit(false);
                        try (Statement statement = connection.createStatement()) {
                            statement.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
                        }
                        safeguard.before(connection, format);
                        connection.commit();
                    }
                    Migrations.run(unpooled(Map.of("socketTimeout", "0")), progress);
                }
            }
        }
        return new Pools(pools.open(8, null), pools.openOnDemand(Store.SCANS_AT_ONCE, null), pools.open(8, null));
    }

    /** The oldest PostgreSQL that Hibernate supports. */
    @Override
    public Dialect dialect() {
        return new PostgreSQLDialect(DatabaseVersion.make(14));
    }

    @Override
    public boolean exists() throws SQLException {
        try (Connection connection = connect()) {
            return Migrations.formatOf(connection) > 0;
        }
    }

    @Override
    public void beforeMigration(Migrations.Safeguard safeguard) {
        this.safeguard = safeguard;
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public void sync(Connection connection) {
        // The commit has already waited for the disk.
    }

    @Override
    public long reserve() {
        return 0;
    }

    @Override
    public void checkRoom(long fromReserve) {
        // The database's disk cannot be seen from here.
    }

    @Override
    public boolean shrink() {
        return false;
    }

    @Override
    public Reason explain(Exception failure) {
        // The server's own message says more than the socket error under it.
        String message = Causes.of(failure, SQLException.class)
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .orElseGet(() -> Causes.message(failure));
        return Reason.of("storage.failed", message.lines().findFirst().orElse(""));
    }

    @Override
    public boolean isFatal(SQLException failure) {
        return false;
    }

    @Override
    public void disconnect() {
        pools.close();
    }

    @Override
    public Path setAside() {
        throw new UnsupportedOperationException("Only an H2 file is ever reported as damaged");
    }

    @Override
    public void close() {
        disconnect();
    }

    private Connection connect() throws SQLException {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StorageFailure(Reason.of("storage.bad-url"), null);
        }
        return unpooled(Map.of("prepareThreshold", "0")).getConnection();
    }

    DataSource unpooled(Map<String, String> overrides) {
        DriverManagerDataSource source = new DriverManagerDataSource(url);
        source.setUsername(user);
        source.setPassword(password);
        Properties settings = new Properties();
        settings.putAll(driverSettings);
        settings.putAll(overrides);
        source.setConnectionProperties(settings);
        return source;
    }

    private static void checkEncoding(Connection connection) throws SQLException {
        String encoding = ask(connection, "SHOW server_encoding");
        if (!ENCODINGS.contains(encoding)) {
            throw new StorageFailure(Reason.of("storage.encoding", encoding), null);
        }
    }

    /** A pooler tells its client a process id of its own making. */
    static boolean isBehindAPooler(Connection connection) throws SQLException {
        int told = connection.unwrap(PGConnection.class).getBackendPID();
        return told != Integer.parseInt(ask(connection, "SELECT pg_backend_pid()"));
    }

    private static String ask(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet answer = statement.executeQuery(query)) {
            answer.next();
            return answer.getString(1);
        }
    }
}

package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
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
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A PostgreSQL database, which any number of processes may share. Every setting is made anew in each transaction: the
 * server's defaults may be anything, and a pooler such as PgBouncer gives each transaction another session.
 */
public final class PostgresBackend implements Backend {

    private static final String SNAPSHOT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ";

    /**
     * A server may be set to answer a commit before it is on disk. And a node that freezes or loses its network in
     * mid-write would keep its locks for hours, the one on new game numbers among them.
     */
    private static final String WRITING = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
            + "; SET LOCAL synchronous_commit TO on; SET LOCAL lock_timeout TO '%s'"
            + "; SET LOCAL idle_in_transaction_session_timeout TO '%s'";

    private static final String QUICK_WRITING = WRITING.formatted("100ms", "20s");
    private static final String PATIENT_WRITING = WRITING.formatted("10s", "20s");
    private static final String BULK_WRITING = WRITING.formatted("0", "60s");

    /** SQL_ASCII converts nothing, so UTF-8 comes back as it went in. */
    private static final Set<String> ENCODINGS = Set.of("UTF8", "SQL_ASCII");

    private final String url;
    private final @Nullable String user;
    private final @Nullable String password;

    /** Defaults for the driver. The URL overrides them. */
    private final Properties driverSettings = new Properties();

    private final ConnectionPools pools;

    public PostgresBackend(String url, @Nullable String user, @Nullable String password) {
        this.url = url;
        this.user = user;
        this.password = password;
        driverSettings.putAll(Map.of("socketTimeout", "20", "loginTimeout", "10", "tcpKeepAlive", "true"));
        this.pools = new ConnectionPools(url, user, password, driverSettings);
    }

    @Override
    public Pools open(Consumer<Reason> notices) throws SQLException {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StorageFailure(Reason.of("storage.bad-url"), null);
        }
        try (Connection connection = unpooled(Map.of("prepareThreshold", "0")).getConnection()) {
            checkEncoding(connection);
            if (isBehindAPooler(connection)) {
                // A statement prepared in one session would be missing in the next.
                driverSettings.setProperty("prepareThreshold", "0");
            }
            if (Migrations.areDue(Migrations.formatOf(connection))) {
                Migrations.run(unpooled(Map.of("socketTimeout", "0")));
            }
        }
        return new Pools(pools.open(8, null), pools.openOnDemand(Store.SCANS_AT_ONCE, null), pools.open(8, null));
    }

    @Override
    public void begin(Connection connection, Access access) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    switch (access) {
                        case READ, SCAN -> SNAPSHOT;
                        case WRITE -> QUICK_WRITING;
                        case PATIENT_WRITE -> PATIENT_WRITING;
                        case BULK_WRITE -> BULK_WRITING;
                    });
        }
        // Long work may have to wait longer for one answer. The pool puts the limit back.
        if (access == Access.SCAN || access == Access.BULK_WRITE) {
            long millis = connection.getNetworkTimeout() * (access == Access.SCAN ? 6L : 30L);
            connection.setNetworkTimeout(Runnable::run, (int) Math.min(millis, Integer.MAX_VALUE));
        }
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

    private DataSource unpooled(Map<String, String> overrides) {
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
    private static boolean isBehindAPooler(Connection connection) throws SQLException {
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

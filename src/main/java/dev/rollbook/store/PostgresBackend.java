package dev.rollbook.store;

import dev.rollbook.engine.Reason;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL database, which any number of processes may share. */
public final class PostgresBackend implements Backend {

    /**
     * A server may be set to answer a commit before it is on disk. And a node that freezes or loses its network in
     * mid-write would keep its locks for hours, the one on new game numbers among them.
     */
    private static final String WRITER_SETTINGS =
            "SET synchronous_commit TO on; SET idle_in_transaction_session_timeout TO '60s'";

    private final String url;
    private final @Nullable String user;
    private final @Nullable String password;
    private final ConnectionPools pools;

    public PostgresBackend(String url, @Nullable String user, @Nullable String password) {
        this.url = url;
        this.user = user;
        this.password = password;
        this.pools = new ConnectionPools(url, user, password);
    }

    @Override
    public Pools open() throws SQLException {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StorageFailure(Reason.of("storage.bad-url"), null);
        }
        try (Connection connection = DriverManager.getConnection(url, user, password)) {
            if (Migrations.areDue(Migrations.formatOf(connection))) {
                Migrations.run(url, user, password);
            }
        }
        return new Pools(
                pools.open(8, "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL REPEATABLE READ"),
                pools.openOnDemand(
                        Store.SCANS_AT_ONCE,
                        "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL REPEATABLE READ"),
                pools.open(8, WRITER_SETTINGS));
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
}

package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.hibernate.dialect.Dialect;

/** Where the data lies: an H2 file or a PostgreSQL database. */
public interface Backend {

    /** Connections with auto-commit off. Once begun, a read or a scan sees one snapshot. */
    record Pools(DataSource reads, DataSource scans, DataSource writes) {}

    /**
     * Checks the database, brings it to this release's format and connects.
     *
     * @param notices hears of each file that this left for the operator
     */
    Pools open(Consumer<Reason> notices) throws SQLException, IOException;

    /** Whether there is a store to open. Asking makes none. */
    boolean exists() throws SQLException;

    void beforeMigration(Migrations.Safeguard safeguard);

    /** Whether other processes write too. If not, this one writes one transaction at a time and locks no rows. */
    boolean isShared();

    /** Told to Hibernate, which can then start without the database. */
    Dialect dialect();

    /** Returns once what the connection has just committed would survive a power cut. */
    void sync(Connection connection) throws SQLException;

    /** The bytes that an open database keeps free on its disk, to be backed up and compacted in. */
    long reserve();

    /** Refuses with {@code storage.full} if more than so many bytes of the {@link #reserve} are gone. */
    void checkRoom(long fromReserve);

    /** Takes a short step to a smaller file, if there is one to take. No write may be in progress. */
    boolean shrink();

    /** A failure in the user's words. */
    Reason explain(Exception failure);

    /** Whether the database has to be opened anew after this failure. */
    boolean isFatal(SQLException failure);

    /** Drops the connections after a fatal failure. {@link #open} may follow. */
    void disconnect();

    /** Moves a damaged database out of the way, so that the next {@link #open} makes an empty one. */
    Path setAside() throws IOException;

    void close();
}

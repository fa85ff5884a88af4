package dev.rollbook.store;

import java.sql.Connection;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** One unit of work, reached through JPA (the journal) or SQL (everything else) on the same connection. */
public final class Transaction implements AutoCloseable {

    private final Connection connection;
    private final SessionFactory sessions;
    private final boolean shared;
    private @Nullable StatelessSession session;
    private @Nullable JdbcTemplate sql;

    Transaction(Connection connection, SessionFactory sessions, boolean shared) {
        this.connection = connection;
        this.sessions = sessions;
        this.shared = shared;
    }

    /** Stateless, because journal rows never change: there is nothing to track, and tracking halves the speed. */
    public StatelessSession jpa() {
        if (session == null) {
            session = sessions.withStatelessOptions().connection(connection).openStatelessSession();
            // Hibernate batches only inside a transaction it knows of. The store commits, on the connection.
            session.beginTransaction();
        }
        return session;
    }

    public JdbcTemplate sql() {
        if (sql == null) {
            sql = new JdbcTemplate(new SingleConnectionDataSource(connection, false) {
                @Override
                public boolean shouldClose(Connection borrowed) {
                    return false;
                }
            });
        }
        return sql;
    }

    /** Whether other writers may be at work beside this one, so that rows need locking. */
    public boolean isShared() {
        return shared;
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
    }
}

package dev.rollbook.record.store;

import java.sql.Connection;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;
import org.springframework.data.repository.Repository;
import org.springframework.jdbc.core.JdbcTemplate;

/** One unit of work, reached through repositories, plain JPA or SQL, all on the same connection. */
public final class Transaction implements AutoCloseable {

    private final Connection connection;
    private final SessionFactory sessions;
    private final Repositories repositories;
    private final Clock clock;
    private final boolean shared;
    private @Nullable Session querySession;
    private @Nullable StatelessSession session;
    private @Nullable JdbcTemplate sql;
    private Runnable check = () -> {};

    Transaction(
            Connection connection, SessionFactory sessions, Repositories repositories, Clock clock, boolean shared) {
        this.connection = connection;
        this.sessions = sessions;
        this.repositories = repositories;
        this.clock = clock;
        this.shared = shared;
    }

    /** The time, cut to what every database stores exactly. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** A Spring Data repository whose queries are part of this transaction. */
    public <R extends Repository<?, ?>> R repository(Class<R> type) {
        return repositories.in(this, type);
    }

    /** Every entity comes detached, so a change to one counts only when it is saved. */
    public <T> Optional<T> find(Class<T> entity, Object key) {
        return Optional.ofNullable(jpa().get(entity, key));
    }

    /** A whole table, in the order of its key. */
    public <T> List<T> all(Class<T> entity) {
        return query(entity, "from " + entity.getSimpleName() + " e order by id(e)")
                .getResultList();
    }

    /** Writes an entity at once, whether or not its key is taken. */
    public <T> T save(T entity) {
        jpa().upsert(entity);
        return entity;
    }

    /** A query in HQL, whose parameters are numbered from {@code ?1}. */
    public <T> SelectionQuery<T> query(Class<T> result, String hql, Object... parameters) {
        SelectionQuery<T> query = jpa().createSelectionQuery(hql, result);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        return query;
    }

    /** A query in SQL, whose columns are the components of the record, in their order. */
    public <R> List<R> select(Class<R> record, String query, Object... parameters) {
        return sql().query(query, Sql.rowsAs(record), parameters);
    }

    public boolean hasRow(String query, Object... parameters) {
        return !sql().queryForList(query, parameters).isEmpty();
    }

    /** Stateless, because journal rows never change: there is nothing to track, and tracking halves the speed. */
    public StatelessSession jpa() {
        check.run();
        if (session == null) {
            session = sessions.withStatelessOptions().connection(connection).openStatelessSession();
            // Hibernate batches only inside a transaction it knows of. The store commits, on the connection.
            session.beginTransaction();
        }
        return session;
    }

    /** Spring Data needs a stateful session for its queries. */
    Session querySession() {
        if (querySession == null) {
            querySession = sessions.withOptions().connection(connection).openSession();
            querySession.setDefaultReadOnly(true);
            querySession.beginTransaction();
        }
        return querySession;
    }

    public JdbcTemplate sql() {
        check.run();
        if (sql == null) {
            sql = new Sql(connection);
        }
        return sql;
    }

    /**
     * Has the next clean stop rewrite the H2 file without any trace of what was deleted or overwritten. The request is
     * stored with this transaction, so it outlasts a kill. PostgreSQL's files are left to its own vacuum.
     */
    public void scrubAtNextStop() {
        if (!shared) {
            H2Scrub.request(sql());
        }
    }

    /**
     * Keeps other writers from the rows that a query selects, until this transaction ends. On H2 there is no other
     * writer, so nothing is run.
     */
    public void lockRows(String select, Object... parameters) {
        if (shared) {
            sql().queryForList(select + " FOR UPDATE", parameters);
        }
    }

    /** Waits for any other writer that has locked this name, and holds it until this transaction ends. */
    public void lockName(long name) {
        if (shared) {
            sql().queryForList("SELECT pg_advisory_xact_lock(?)", name);
        }
    }

    /** Keeps other writers from these tables until this transaction ends. Anyone may still read them. */
    public void lockTables(List<String> tables) {
        if (shared) {
            sql().execute("LOCK TABLE " + String.join(", ", tables) + " IN EXCLUSIVE MODE");
        }
    }

    /** Lets long work be stopped on its way, by a check that throws. */
    Transaction checkedAtEachUse(Runnable newCheck) {
        check = newCheck;
        return this;
    }

    @Override
    public void close() {
        if (querySession != null) {
            querySession.close();
        }
        if (session != null) {
            session.close();
        }
    }
}

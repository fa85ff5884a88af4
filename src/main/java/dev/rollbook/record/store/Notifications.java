package dev.rollbook.record.store;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.util.function.SingletonSupplier;

/**
 * Passes numbers between the processes on one PostgreSQL database, through LISTEN and NOTIFY. A number can be lost, so
 * it is a hint to look, and never the news itself. Behind a pooler none is passed: they would pile up unread with
 * whoever has the listening session next.
 */
public final class Notifications implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Notifications.class);
    private static final String CHANNEL = "rollbook";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    /** A payload has to stay under 8,000 bytes. */
    private static final int NUMBERS_AT_ONCE = 400;

    private static final int QUIET_MILLIS = 3000;

    private final Store store;
    private final DataSource database;
    private final String self = "from-" + UUID.randomUUID();
    private final Set<Long> unsent = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor sender = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(1),
            Daemons.named("notifier-"),
            new ThreadPoolExecutor.DiscardPolicy());

    private final Supplier<Boolean> pooled = SingletonSupplier.of(this::isBehindAPooler);

    public Notifications(Store store, Settings settings) {
        this.store = store;
        this.database = settings.postgres().unpooled(Map.of("socketTimeout", "10"));
    }

    /** Sent apart from the commit that it tells of, because PostgreSQL commits notifying transactions one at a time. */
    public void send(long number) {
        unsent.add(number);
        sender.execute(this::sendUnsent);
    }

    /** Hears other processes, on a thread and a connection of its own, until the result is run. */
    public Runnable listen(LongConsumer listener) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Runnable listening = () -> {
            while (wanted.get()) {
                try {
                    listenWhile(wanted, listener);
                } catch (SQLException e) {
                    LOG.debug("Other nodes cannot be heard", e);
                    LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
                }
            }
        };
        Daemons.named("listener-").newThread(listening).start();
        return () -> wanted.set(false);
    }

    /** Waits a moment for what is unsent, so that watchers hear of a one-shot command too. */
    @Override
    public void close() {
        sender.shutdown();
        try {
            sender.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void sendUnsent() {
        while (!unsent.isEmpty()) {
            List<Long> numbers = unsent.stream().limit(NUMBERS_AT_ONCE).toList();
            numbers.forEach(unsent::remove);
            String payload = numbers.stream().map(String::valueOf).collect(joining(" ", self + " ", ""));
            try {
                if (!pooled.get()) {
                    store.read(tx -> tx.sql().queryForList("SELECT pg_notify(?, ?)", CHANNEL, payload));
                }
            } catch (StorageFailure e) {
                LOG.debug("Other nodes were not told", e);
            }
        }
    }

    private void listenWhile(AtomicBoolean wanted, LongConsumer listener) throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            if (PostgresBackend.isBehindAPooler(connection)) {
                wanted.set(false);
            }
            while (wanted.get()) {
                // Asking again after each silence finds out a connection that has died without a word.
                statement.execute("LISTEN " + CHANNEL);
                PGConnection postgres = connection.unwrap(PGConnection.class);
                PGNotification[] heard = postgres.getNotifications(QUIET_MILLIS);
                while (heard != null && heard.length > 0 && wanted.get()) {
                    Arrays.stream(heard).forEach(notification -> pass(notification.getParameter(), listener));
                    heard = postgres.getNotifications(QUIET_MILLIS);
                }
            }
        }
    }

    private boolean isBehindAPooler() {
        ConnectionCallback<Boolean> ask = PostgresBackend::isBehindAPooler;
        return store.read(tx -> Boolean.TRUE.equals(tx.sql().execute(ask)));
    }

    private void pass(String payload, LongConsumer listener) {
        if (!payload.startsWith(self)) {
            Arrays.stream(payload.split(" ", -1))
                    .filter(NUMBER.asMatchPredicate())
                    .mapToLong(Long::parseLong)
                    .forEach(listener);
        }
    }
}

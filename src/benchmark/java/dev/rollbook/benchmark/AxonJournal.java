package dev.rollbook.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rollbook.record.store.Backend;
import dev.rollbook.record.store.H2Backend;
import jakarta.persistence.EntityManager;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.jpa.DomainEventEntry;
import org.axonframework.eventsourcing.eventstore.jpa.JpaEventStorageEngine;
import org.axonframework.eventsourcing.eventstore.jpa.SnapshotEventEntry;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.json.JacksonSerializer;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.AvailableSettings;
import org.hibernate.jpa.HibernatePersistenceConfiguration;
import org.hibernate.tool.schema.Action;

/**
 * The peer: Axon's JPA event store with its own mapping and JDBC batching on, on the same H2 settings. It only appends:
 * it loads no aggregate, decides nothing and projects nothing. Like Rollbook it writes one transaction at a time and
 * syncs each before it returns.
 */
final class AxonJournal implements AutoCloseable {

    private final Backend backend;
    private final Backend.Pools pools;
    private final SessionFactory sessions;
    private final JpaEventStorageEngine engine;
    private EntityManager current;

    AxonJournal(Path home) throws Exception {
        backend = new H2Backend(home);
        pools = backend.open(notice -> {});
        sessions = new HibernatePersistenceConfiguration("axon")
                .managedClasses(DomainEventEntry.class, SnapshotEventEntry.class)
                .schemaToolingAction(Action.CREATE_ONLY)
                .property(AvailableSettings.JAKARTA_NON_JTA_DATASOURCE, pools.reads())
                .property(AvailableSettings.JAKARTA_VALIDATION_MODE, "none")
                .property(AvailableSettings.STATEMENT_BATCH_SIZE, 100)
                .createEntityManagerFactory();
        Serializer json =
                JacksonSerializer.builder().objectMapper(new ObjectMapper()).build();
        engine = JpaEventStorageEngine.builder()
                .entityManagerProvider(() -> current)
                .transactionManager(NoTransactionManager.INSTANCE)
                .eventSerializer(json)
                .snapshotSerializer(json)
                .batchSize(2000)
                .build();
    }

    static List<GenericDomainEventMessage<?>> messages(String game, int firstSequence, List<?> events) {
        List<GenericDomainEventMessage<?>> messages = new ArrayList<>();
        events.forEach(event ->
                messages.add(new GenericDomainEventMessage<>("race", game, firstSequence + messages.size(), event)));
        return messages;
    }

    synchronized void append(List<GenericDomainEventMessage<?>> messages) {
        try (Connection connection = pools.writes().getConnection();
                Session session = sessions.withOptions().connection(connection).openSession()) {
            current = session;
            session.beginTransaction();
            engine.appendEvents(messages);
            session.getTransaction().commit();
            backend.sync(connection);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads and decodes every event, and returns how many there were. */
    synchronized long read() {
        try (Session session = sessions.openSession()) {
            current = session;
            session.beginTransaction();
            long decoded = engine.readEvents(null, false)
                    .filter(event -> event.getPayload() != null)
                    .count();
            session.getTransaction().commit();
            return decoded;
        }
    }

    @Override
    public void close() {
        sessions.close();
        backend.close();
    }
}

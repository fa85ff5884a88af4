package dev.rollbook.record.store;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;
import org.springframework.core.ResolvableType;
import org.springframework.data.jpa.repository.support.JpaRepositoryFactory;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * The Spring Data repositories of one open database. Each is built when its first query runs. Finding and saving by
 * key go straight to Hibernate: a move needs no more, and loading Spring Data would add a sixth to a one-shot command.
 */
final class Repositories {
    private record ByKey(StatelessSession session, Class<?> entity) implements Rows<Object, Object> {
        @Override
        public Optional<Object> findById(Object key) {
            return Optional.ofNullable(session.get(entity, key));
        }

        @Override
        public Object save(Object row) {
            session.upsert(row);
            return row;
        }
    }

    private final SessionFactory sessions;
    private final Map<Class<?>, Class<?>> entities = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> built = new ConcurrentHashMap<>();

    Repositories(SessionFactory sessions) {
        this.sessions = sessions;
    }

    <R> R in(Transaction tx, Class<R> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                    Object[] arguments = requireNonNullElse(given, new Object[0]);
                    return method.getDeclaringClass() == Rows.class
                            ? AopUtils.invokeJoinpointUsingReflection(
                                    new ByKey(tx.jpa(), entities.computeIfAbsent(type, Repositories::entityOf)),
                                    method,
                                    arguments)
                            : query(tx.querySession(), built.computeIfAbsent(type, this::build), method, arguments);
                }));
    }

    private static Class<?> entityOf(Class<?> repository) {
        return ResolvableType.forClass(Rows.class, repository).getGeneric(0).toClass();
    }

    private Object build(Class<?> type) {
        var factory = new JpaRepositoryFactory(SharedEntityManagerCreator.createSharedEntityManager(sessions));
        // Each query is then parsed when it first runs, and not all of them now.
        factory.setValidateQueries(false);
        factory.setBeanClassLoader(type.getClassLoader());
        return factory.getRepository(type);
    }

    /** Nothing stays in the session, where it would hide a later change from the next query. */
    private @Nullable Object query(Session session, Object repository, Method method, Object[] arguments)
            throws Throwable {
        TransactionSynchronizationManager.bindResource(sessions, new EntityManagerHolder(session));
        try {
            return AopUtils.invokeJoinpointUsingReflection(repository, method, arguments);
        } finally {
            session.clear();
            TransactionSynchronizationManager.unbindResource(sessions);
        }
    }
}

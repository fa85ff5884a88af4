package dev.rollbook.record.store;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;
import org.springframework.data.jpa.repository.support.JpaRepositoryFactory;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * The Spring Data repositories of one open database. Each is built when its first query runs: a move needs none, and
 * loading Spring Data would add a sixth to a one-shot command.
 */
final class Repositories {
    private final SessionFactory sessions;
    private final Map<Class<?>, Object> built = new ConcurrentHashMap<>();

    Repositories(SessionFactory sessions) {
        this.sessions = sessions;
    }

    <R> R in(Transaction tx, Class<R> type) {
        InvocationHandler calls = (proxy, method, arguments) -> query(
                tx.querySession(),
                built.computeIfAbsent(type, this::build),
                method,
                requireNonNullElse(arguments, new Object[0]));
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, calls));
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

package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import dev.rollbook.testing.ForwardingBackend;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.sql.DataSource;

/** A real backend that asks a plan, at every step of a write, whether to fail there. */
final class FaultyBackend extends ForwardingBackend {

    /** A step that has taken effect can still fail: its answer is lost. */
    enum Step {
        CONNECT,
        BEFORE_STATEMENT,
        AFTER_STATEMENT,
        BEFORE_SAVEPOINT,
        AFTER_SAVEPOINT,
        BEFORE_ROLLBACK,
        AFTER_ROLLBACK,
        BEFORE_COMMIT,
        AFTER_COMMIT,
        BEFORE_SYNC,
        AFTER_SYNC;

        boolean followsTheCommit() {
            return compareTo(AFTER_COMMIT) >= 0;
        }
    }

    private interface Call {
        Object run() throws Throwable;
    }

    private volatile Predicate<Step> plan = step -> false;

    FaultyBackend(Backend real) {
        super(real);
    }

    void failWhen(Predicate<Step> newPlan) {
        plan = newPlan;
    }

    void heal() {
        failWhen(step -> false);
    }

    @Override
    public Pools open(Consumer<Reason> notices) throws SQLException, IOException {
        Pools real = super.open(notices);
        return new Pools(real.reads(), real.scans(), (DataSource) watched(DataSource.class, real.writes()));
    }

    @Override
    public void sync(Connection connection) throws SQLException {
        reach(Step.BEFORE_SYNC);
        super.sync(connection.unwrap(Connection.class));
        reach(Step.AFTER_SYNC);
    }

    private Object watched(Class<?> type, Object target) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Call call = () -> {
                        try {
                            return method.invoke(target, arguments);
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    };
                    return switch (method.getName()) {
                        case "getConnection" -> type == DataSource.class ? connect(call) : call.run();
                        case "createStatement", "prepareStatement" -> watched(method.getReturnType(), call.run());
                        case "execute", "executeQuery", "executeUpdate", "executeBatch" ->
                            between(Step.BEFORE_STATEMENT, call, Step.AFTER_STATEMENT);
                        case "setSavepoint" -> between(Step.BEFORE_SAVEPOINT, call, Step.AFTER_SAVEPOINT);
                        case "rollback" -> between(Step.BEFORE_ROLLBACK, call, Step.AFTER_ROLLBACK);
                        case "commit" -> between(Step.BEFORE_COMMIT, call, Step.AFTER_COMMIT);
                        default -> call.run();
                    };
                });
    }

    private Object connect(Call call) throws Throwable {
        reach(Step.CONNECT);
        return watched(Connection.class, call.run());
    }

    private Object between(Step before, Call call, Step after) throws Throwable {
        reach(before);
        Object result = call.run();
        reach(after);
        return result;
    }

    private void reach(Step step) throws SQLException {
        if (plan.test(step)) {
            throw new SQLException("Injected " + step);
        }
    }
}

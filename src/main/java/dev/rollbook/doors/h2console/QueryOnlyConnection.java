package dev.rollbook.doors.h2console;

import dev.rollbook.doors.text.Language;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Pattern;
import org.h2.api.ErrorCode;
import org.h2.command.CommandInterface;
import org.h2.command.Prepared;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.jspecify.annotations.Nullable;

/**
 * A connection that runs one plain query at a time. The right to select is not narrow enough: it still lets a user lock
 * rows, prepare a commit, and roll back, at which H2 writes its file beside the command being played.
 */
final class QueryOnlyConnection {

    private static final int QUERY_SECONDS = 10;

    /** A comment may stand between the two words. */
    private static final Pattern LOCKING = Pattern.compile("(?is)\\bFOR\\b.*\\bUPDATE\\b");

    private static final Pattern SETS_A_VARIABLE = Pattern.compile("(?is)(\\s|--[^\\r\\n]*+)*+SET\\s*@.*");

    private final JdbcConnection real;
    private final Language language;

    private QueryOnlyConnection(JdbcConnection real, Language language) {
        this.real = real;
        this.language = language;
    }

    static Connection around(JdbcConnection real, Language language) throws SQLException {
        try (Statement statement = real.createStatement()) {
            // In H2 this holds for the whole connection.
            statement.setQueryTimeout(QUERY_SECONDS);
        }
        return new QueryOnlyConnection(real, language).guarded(Connection.class, real);
    }

    private <T> T guarded(Class<T> type, Object target) {
        InvocationHandler guard =
                (proxy, method, arguments) -> call(target, method, arguments == null ? new Object[0] : arguments);
        return type.cast(Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {type}, guard));
    }

    private @Nullable Object call(Object target, Method method, Object[] arguments) throws Throwable {
        String name = method.getName();
        if (name.matches("prepare.*|execute.*|addBatch") && arguments.length > 0) {
            check((String) arguments[0]);
        } else if (name.equals("rollback") || (name.equals("setAutoCommit") && arguments[0].equals(false))) {
            throw refusal();
        } else if (name.equals("close") && target instanceof Connection && !real.isClosed()) {
            // Closing would roll back whatever a failed query left open.
            real.commit();
        }
        try {
            Object result = method.invoke(target, arguments);
            return name.equals("createStatement") ? guarded(Statement.class, result) : result;
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }

    private void check(String sql) throws SQLException {
        if (LOCKING.matcher(sql).find()) {
            throw refusal();
        }
        Prepared parsed = parse(sql);
        boolean variable = parsed.getType() == CommandInterface.SET
                && SETS_A_VARIABLE.matcher(sql).matches();
        if (!parsed.isQuery() && !variable) {
            throw refusal();
        }
    }

    /** By H2's own parser, which here takes a second statement for a syntax error. */
    private Prepared parse(String sql) throws SQLException {
        SessionLocal session = (SessionLocal) real.getSession();
        session.lock();
        try {
            return session.prepare(sql);
        } catch (DbException e) {
            throw e.getSQLException();
        } finally {
            session.unlock();
        }
    }

    private SQLException refusal() {
        return new SQLException(language.text("console.queries-only"), "90096", ErrorCode.NOT_ENOUGH_RIGHTS_FOR_1);
    }
}

package dev.rollbook.record.store;

import java.lang.reflect.Constructor;
import java.sql.Array;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/** Spring's template on one connection. It gives and takes an {@link Instant}, which PostgreSQL's driver does not. */
public final class Sql extends JdbcTemplate {

    public Sql(Connection connection) {
        super(new SingleConnectionDataSource(connection, false) {
            @Override
            public boolean shouldClose(Connection borrowed) {
                return false;
            }
        });
    }

    /** Reads each row as a record, whose components are the columns in their order. A list comes from an array. */
    public static <R> RowMapper<R> rowsAs(Class<R> record) {
        Constructor<R> constructor = BeanUtils.getResolvableConstructor(record);
        Class<?>[] types = constructor.getParameterTypes();
        return (row, index) -> {
            @Nullable Object[] values = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                values[i] = value(row, i + 1, types[i]);
            }
            return BeanUtils.instantiateClass(constructor, values);
        };
    }

    public static @Nullable Instant instant(ResultSet row, int column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    private static @Nullable Object value(ResultSet row, int column, Class<?> type) throws SQLException {
        if (type == List.class) {
            Array array = row.getArray(column);
            return array == null ? List.of() : Arrays.asList((Object[]) array.getArray());
        }
        return type == Instant.class ? instant(row, column) : JdbcUtils.getResultSetValue(row, column, type);
    }

    static @Nullable Object parameter(@Nullable Object value) {
        return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
    }

    @Override
    protected PreparedStatementSetter newArgPreparedStatementSetter(@Nullable Object @Nullable [] values) {
        return super.newArgPreparedStatementSetter(
                values == null
                        ? null
                        : Arrays.stream(values).map(Sql::parameter).toArray());
    }
}

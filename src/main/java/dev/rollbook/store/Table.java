package dev.rollbook.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.util.ReflectionUtils;

/** A plain table whose rows are records. Each component is the column of that name, and the first ones are the key. */
public final class Table<R> {

    private final String name;
    private final Class<R> type;
    private final List<RecordComponent> components;
    private final Constructor<R> constructor;
    private final List<String> columns;
    private final int keyLength;
    private final String select;
    private final String range;
    private final String insert;
    private final String update;
    private final String delete;

    public Table(String name, Class<R> type, int keyLength) {
        this.name = name;
        this.type = type;
        this.keyLength = keyLength;
        this.components = List.of(type.getRecordComponents());
        this.constructor = BeanUtils.getResolvableConstructor(type);
        this.columns = components.stream()
                .map(component -> JdbcUtils.convertPropertyNameToUnderscoreName(component.getName()))
                .toList();
        String byKey = " WHERE " + assignments(columns.subList(0, keyLength), " AND ");
        this.select = "SELECT " + String.join(", ", columns) + " FROM " + name + " ";
        this.range = "WHERE " + columns.get(0) + " BETWEEN ? AND ? ORDER BY "
                + String.join(", ", columns.subList(0, keyLength));
        this.insert = "INSERT INTO " + name + " (" + String.join(", ", columns) + ") VALUES (?"
                + ", ?".repeat(columns.size() - 1) + ")";
        this.update =
                "UPDATE " + name + " SET " + assignments(columns.subList(keyLength, columns.size()), ", ") + byKey;
        this.delete = "DELETE FROM " + name + byKey;
    }

    public String name() {
        return name;
    }

    public Class<R> type() {
        return type;
    }

    /** The rows chosen by the rest of a query, such as {@code WHERE game_id = ?}. */
    public List<R> select(Transaction tx, String clauses, Object... parameters) {
        return tx.sql().query(select + clauses, (result, index) -> read(result), parameters);
    }

    /** The rows whose first column lies in a range, in key order. */
    public List<R> selectRange(Transaction tx, long first, long last) {
        return select(tx, range, first, last);
    }

    /** Visits every row in key order, a page at a time. */
    public void forEach(Transaction tx, Consumer<R> visitor) {
        String key = String.join(", ", columns.subList(0, keyLength));
        String page = "ORDER BY " + key + " LIMIT 1000";
        String after = "WHERE " + columns.get(0) + " >= ? AND (" + key + ") > (?" + ", ?".repeat(keyLength - 1) + ") ";
        List<R> rows = select(tx, page);
        while (!rows.isEmpty()) {
            rows.forEach(visitor);
            List<Object> last = new ArrayList<>(keyOf(rows.get(rows.size() - 1)));
            last.add(0, last.get(0));
            rows = select(tx, after + page, last.toArray());
        }
    }

    public void insert(Transaction tx, List<R> rows) {
        batch(tx, insert, rows, 0, columns.size());
    }

    public void update(Transaction tx, List<R> rows) {
        batch(tx, update, rows, keyLength, columns.size());
    }

    public void delete(Transaction tx, List<R> rows) {
        batch(tx, delete, rows, 0, keyLength);
    }

    /** Writes a row whether or not its key is taken. */
    public void save(Transaction tx, R row) {
        if (!replace(tx, row)) {
            insert(tx, List.of(row));
        }
    }

    /** Writes over the row with this key, and says whether there was one. */
    public boolean replace(Transaction tx, R row) {
        return batch(tx, update, List.of(row), keyLength, columns.size())[0] > 0;
    }

    /** Turns the rows {@code before} into the rows {@code after}, writing only those that differ. */
    public void change(Transaction tx, List<R> before, List<R> after) {
        if (before.equals(after)) {
            return;
        }
        Map<List<Object>, R> leftOver = new LinkedHashMap<>();
        before.forEach(row -> leftOver.put(keyOf(row), row));
        List<R> added = new ArrayList<>();
        List<R> changed = new ArrayList<>();
        for (R row : after) {
            R old = leftOver.isEmpty() ? null : leftOver.remove(keyOf(row));
            if (!row.equals(old)) {
                (old == null ? added : changed).add(row);
            }
        }
        delete(tx, List.copyOf(leftOver.values()));
        update(tx, changed);
        insert(tx, added);
    }

    private List<Object> keyOf(R row) {
        return IntStream.range(0, keyLength)
                .mapToObj(column -> requireNonNull(value(row, column)))
                .toList();
    }

    /** Binds {@code count} columns from {@code first} on, going round to the key at the end. */
    private int[] batch(Transaction tx, String sql, List<R> rows, int first, int count) {
        if (rows.isEmpty()) {
            return new int[0];
        }
        return requireNonNull(tx.sql().execute(sql, (PreparedStatement statement) -> {
            for (R row : rows) {
                for (int i = 0; i < count; i++) {
                    statement.setObject(i + 1, value(row, (first + i) % columns.size()));
                }
                statement.addBatch();
            }
            return statement.executeBatch();
        }));
    }

    private @Nullable Object value(R row, int column) {
        Object value = ReflectionUtils.invokeMethod(components.get(column).getAccessor(), row);
        return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
    }

    private R read(ResultSet result) throws SQLException {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = components.get(i).getType() == Instant.class ? instant(result, i + 1) : result.getObject(i + 1);
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type + " must be public", e);
        }
    }

    public static @Nullable Instant instant(ResultSet result, int column) throws SQLException {
        OffsetDateTime time = result.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    private static String assignments(List<String> columns, String separator) {
        return columns.stream().map(column -> column + " = ?").collect(joining(separator));
    }
}

package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Lists;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.sql.PreparedStatement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.util.ReflectionUtils;

/**
 * A projection's table, whose rows are records. Each component is the column of that name, and the first ones are the
 * key. It makes the statements, and writes the difference between two sets of rows.
 */
public final class RecordTable<R> {

    private final String name;
    private final Class<R> type;
    private final List<Method> keyFields;
    private final RowMapper<R> mapper;
    private final String select;
    private final String range;
    private final Batch insert;
    private final Batch update;
    private final Batch delete;

    public RecordTable(String name, Class<R> type, int keyLength) {
        List<Method> fields = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
        fields.forEach(ReflectionUtils::makeAccessible);
        List<Method> otherFields = fields.subList(keyLength, fields.size());
        this.name = name;
        this.type = type;
        this.keyFields = fields.subList(0, keyLength);
        List<String> columns = fields.stream().map(RecordTable::column).toList();
        this.mapper = Sql.rowsAs(type);
        this.select = "SELECT " + String.join(", ", columns) + " FROM " + name + " ";
        this.range = "WHERE " + columns.get(0) + " BETWEEN ? AND ? ORDER BY "
                + String.join(", ", columns.subList(0, keyLength));
        String byKey = " WHERE " + assignments(keyFields, " AND ");
        this.insert = new Batch(
                "INSERT INTO " + name + " (" + String.join(", ", columns) + ") VALUES (?"
                        + ", ?".repeat(fields.size() - 1) + ")",
                fields);
        this.update = new Batch(
                "UPDATE " + name + " SET " + assignments(otherFields, ", ") + byKey,
                Lists.join(otherFields, keyFields));
        this.delete = new Batch("DELETE FROM " + name + byKey, keyFields);
    }

    public String name() {
        return name;
    }

    public Class<R> type() {
        return type;
    }

    /** The rows chosen by the rest of a query, such as {@code WHERE game_id = ?}. */
    public List<R> select(Transaction tx, String clauses, Object... parameters) {
        return tx.sql().query(select + clauses, mapper, parameters);
    }

    /** The rows whose first column lies in a range, in key order. */
    public List<R> selectRange(Transaction tx, long first, long last) {
        return select(tx, range, first, last);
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
        delete.run(tx, List.copyOf(leftOver.values()));
        update.run(tx, changed);
        insert.run(tx, added);
    }

    private List<Object> keyOf(R row) {
        return keyFields.stream()
                .map(field -> requireNonNull(ReflectionUtils.invokeMethod(field, row)))
                .toList();
    }

    private static String column(Method field) {
        return JdbcUtils.convertPropertyNameToUnderscoreName(field.getName());
    }

    private static String assignments(List<Method> fields, String separator) {
        return fields.stream().map(field -> column(field) + " = ?").collect(joining(separator));
    }

    /** A statement, and the fields of a row that are its parameters. */
    private record Batch(String sql, List<Method> fields) {

        void run(Transaction tx, List<?> rows) {
            if (rows.isEmpty()) {
                return;
            }
            tx.sql().execute(sql, (PreparedStatement statement) -> {
                for (Object row : rows) {
                    for (int i = 0; i < fields.size(); i++) {
                        statement.setObject(i + 1, Sql.parameter(ReflectionUtils.invokeMethod(fields.get(i), row)));
                    }
                    statement.addBatch();
                }
                return statement.executeBatch();
            });
        }
    }
}

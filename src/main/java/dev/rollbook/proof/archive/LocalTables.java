package dev.rollbook.proof.archive;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.rollbook.engine.Lists;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.lang.reflect.Modifier;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Nullness;
import org.springframework.jdbc.support.JdbcUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The rows of {@link LocalEntities} in a backup. Each field is a column. An older file may lack a nullable one. */
final class LocalTables {
    static final String COUNTERS = "counters";

    private static final JsonMapper JSON = Payloads.strictJson()
            .changeDefaultVisibility(rules -> rules.with(Visibility.NONE).withFieldVisibility(Visibility.ANY))
            .build();

    private LocalTables() {}

    static List<String> names() {
        return LocalEntities.ALL.stream().map(LocalTables::name).toList();
    }

    /** Reads with SQL, so that a table of an older format is written with the columns that it has. */
    static void write(Transaction tx, ArchiveWriter writer, Predicate<String> hasTable) {
        for (Class<?> type : LocalEntities.ALL) {
            List<Map<String, @Nullable Object>> rows = hasTable.test(name(type)) ? page(tx, type, null) : List.of();
            while (!rows.isEmpty()) {
                rows.forEach(row -> writer.write(new Line.RowLine(name(type), fields(row))));
                rows = page(tx, type, rows.get(rows.size() - 1));
            }
        }
    }

    /** Throws if the line holds no whole row of a known table. */
    static Object entityOf(Line.RowLine row) {
        Class<?> type = LocalEntities.ALL.stream()
                .filter(candidate -> name(candidate).equals(row.table()) && isComplete(row.values(), candidate))
                .findFirst()
                .orElseThrow();
        return JSON.treeToValue(row.values(), type);
    }

    private static boolean isComplete(JsonNode values, Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field ->
                        !Modifier.isStatic(field.getModifiers()) && Nullness.forField(field) != Nullness.NULLABLE)
                .allMatch(field -> values.hasNonNull(field.getName()));
    }

    private static String name(Class<?> type) {
        return type.getAnnotation(Table.class).name();
    }

    private static JsonNode fields(Map<String, @Nullable Object> row) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        row.forEach((column, value) -> fields.put(JdbcUtils.convertUnderscoreNameToPropertyName(column), plain(value)));
        return JSON.valueToTree(fields);
    }

    /** Each database's driver has its own class for a time. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Timestamp time) {
            return time.toInstant();
        }
        return value instanceof OffsetDateTime time ? time.toInstant() : value;
    }

    /** The next rows in key order. The condition on the first column alone is what lets H2 use the key's index. */
    private static List<Map<String, @Nullable Object>> page(
            Transaction tx, Class<?> type, @Nullable Map<String, @Nullable Object> last) {
        List<String> key = Arrays.stream(type.getDeclaredFields())
                .filter(field -> field.isAnnotationPresent(Id.class))
                .map(field -> JdbcUtils.convertPropertyNameToUnderscoreName(field.getName()))
                .toList();
        String columns = String.join(", ", key);
        String query = "SELECT * FROM " + name(type) + " %s ORDER BY " + columns + " LIMIT 1000";
        if (last == null) {
            return tx.sql().queryForList(query.formatted(""));
        }
        String after = "WHERE (%s) > (%s) AND %s >= ?"
                .formatted(columns, String.join(", ", Collections.nCopies(key.size(), "?")), key.get(0));
        return tx.sql()
                .queryForList(
                        query.formatted(after),
                        Lists.with(key, key.get(0)).stream().map(last::get).toArray());
    }
}

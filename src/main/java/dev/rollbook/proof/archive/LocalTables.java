package dev.rollbook.proof.archive;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Nullness;
import org.springframework.util.ReflectionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The rows of {@link LocalEntities} in a backup. Each field is a column. An older file may lack a nullable one. */
final class LocalTables {
    static final String COUNTERS = "counters";

    private static final int PAGE_ROWS = 1000;

    private static final JsonMapper JSON = Payloads.strictJson()
            .changeDefaultVisibility(rules -> rules.with(Visibility.NONE).withFieldVisibility(Visibility.ANY))
            .build();

    private LocalTables() {}

    static List<String> names() {
        return LocalEntities.ALL.stream().map(LocalTables::name).toList();
    }

    static void write(Transaction tx, ArchiveWriter writer, Consumer<Object> written) {
        for (Class<?> type : LocalEntities.ALL) {
            List<?> rows = page(tx, type, null);
            while (!rows.isEmpty()) {
                rows.forEach(row -> writer.write(new Line.RowLine(name(type), JSON.valueToTree(row))));
                rows.forEach(written);
                rows = page(tx, type, rows.get(rows.size() - 1));
            }
        }
    }

    /** The entity that a line holds. */
    static Object read(Line.RowLine row, long line) {
        try {
            Class<?> type = LocalEntities.ALL.stream()
                    .filter(candidate -> name(candidate).equals(row.table()))
                    .filter(candidate -> isComplete(row.values(), candidate))
                    .findFirst()
                    .orElseThrow();
            return JSON.treeToValue(row.values(), type);
        } catch (JacksonException | NoSuchElementException e) {
            throw new AuditFailure(Flaw.onLine(line, Finding.of(Verdict.ALTERED, "file.bad-line")));
        }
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

    private static List<Field> key(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> field.isAnnotationPresent(Id.class))
                .toList();
    }

    /** The next rows in key order. The condition on the first column alone is what lets H2 use the key's index. */
    private static List<?> page(Transaction tx, Class<?> type, @Nullable Object last) {
        List<Field> key = key(type);
        List<String> names = key.stream().map(Field::getName).toList();
        String columns = "r." + String.join(", r.", names);
        String after =
                " where r.%s >= :%<s and (%s) > (:%s)".formatted(names.get(0), columns, String.join(", :", names));
        SelectionQuery<?> query = tx.jpa()
                .createSelectionQuery(
                        "from " + type.getSimpleName() + " r" + (last == null ? "" : after) + " order by " + columns,
                        type);
        if (last != null) {
            key.forEach(ReflectionUtils::makeAccessible);
            key.forEach(part -> query.setParameter(part.getName(), ReflectionUtils.getField(part, last)));
        }
        return query.setMaxResults(PAGE_ROWS).getResultList();
    }
}

package dev.rollbook.archive;

import dev.rollbook.access.AdminLog;
import dev.rollbook.access.Token;
import dev.rollbook.audit.AuditFailure;
import dev.rollbook.audit.Finding;
import dev.rollbook.audit.Flaw;
import dev.rollbook.audit.Verdict;
import dev.rollbook.journal.JournalWriter;
import dev.rollbook.journal.Payloads;
import dev.rollbook.play.CommandKey;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.play.Preferences;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The tables that are neither journal nor projection. A backup holds their rows as they are. */
final class LocalTables {

    static final List<Table<?>> ALL = List.of(
            JournalWriter.COUNTERS,
            CommandKey.TABLE,
            CurrentGames.TABLE,
            Preferences.TABLE,
            Token.TABLE,
            AdminLog.TABLE);

    private static final JsonMapper JSON = Payloads.strictJson().build();

    private LocalTables() {}

    static void write(Transaction tx, ArchiveWriter writer) {
        for (Table<?> table : ALL) {
            table.forEach(tx, row -> writer.write(new Line.RowLine(table.name(), JSON.valueToTree(row))));
        }
    }

    /** Reads a row, and returns the step that stores it. */
    static Consumer<Transaction> read(Line.RowLine row, long line) {
        try {
            return insertion(
                    ALL.stream()
                            .filter(table -> table.name().equals(row.table()))
                            .findFirst()
                            .orElseThrow(),
                    row.values());
        } catch (JacksonException | NoSuchElementException e) {
            throw new AuditFailure(Flaw.onLine(line, Finding.of(Verdict.ALTERED, "file.bad-line")));
        }
    }

    private static <R> Consumer<Transaction> insertion(Table<R> table, JsonNode values) {
        R row = JSON.treeToValue(values, table.type());
        return tx -> table.insert(tx, List.of(row));
    }
}

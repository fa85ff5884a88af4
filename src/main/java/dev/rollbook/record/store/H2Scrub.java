package dev.rollbook.record.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.h2.engine.SessionLocal;
import org.h2.index.Index;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.value.DataType;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Takes the last traces of deleted text out of a database file. A compacted copy has no old rows, but the inner pages of
 * an index still repeat keys that are gone. So each index on text is built anew.
 */
final class H2Scrub {
    private static final String REQUEST = "preferences WHERE name = 'scrub'";

    private H2Scrub() {}

    static void request(JdbcTemplate sql) {
        sql.update("MERGE INTO preferences (name, choice) KEY (name) VALUES ('scrub', 'due')");
    }

    static boolean isRequested(Statement statement) throws SQLException {
        try (ResultSet request = statement.executeQuery("SELECT 1 FROM " + REQUEST)) {
            return request.next();
        }
    }

    /** Only for a draft, since a crash could leave half an index. It has to be compacted afterwards. */
    static void rebuildTextIndexes(String url) throws SQLException {
        try (Connection draft = H2File.connect(url);
                Statement statement = draft.createStatement()) {
            statement.execute("DELETE FROM " + REQUEST);
            SessionLocal session = H2File.sessionBehind(draft);
            for (Index index : session.getDatabase().getMainSchema().getAllIndexes()) {
                if (index instanceof MVSecondaryIndex
                        && Arrays.stream(index.getColumns())
                                .anyMatch(column -> DataType.isCharacterStringType(
                                        column.getType().getValueType()))) {
                    index.truncate(session);
                }
            }
        }
        // H2 fills an empty index when it opens.
        H2File.connect(url).close();
    }
}

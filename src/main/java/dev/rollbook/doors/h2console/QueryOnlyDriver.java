package dev.rollbook.doors.h2console;

import dev.rollbook.doors.text.Language;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.h2.Driver;
import org.h2.jdbc.JdbcConnection;

/** Gives the console a {@link QueryOnlyConnection}. H2 makes it by name, and asks it for a URL that is not H2's own. */
public final class QueryOnlyDriver extends Driver {

    private static final String SCHEME = "jdbc:rollbook:";

    /** The language is that of the refusals. */
    static String urlFor(String h2Url, Language language) {
        return SCHEME + language.id() + ":" + h2Url;
    }

    @Override
    public Connection connect(String url, Properties account) throws SQLException {
        String[] parts = url.substring(SCHEME.length()).split(":", 2);
        JdbcConnection real = (JdbcConnection) super.connect(parts[1] + ";IFEXISTS=TRUE", account);
        return QueryOnlyConnection.around(real, Language.of(parts[0]).orElseThrow());
    }
}

package dev.rollbook.doors.h2console;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.store.Store;
import java.util.Map;

/** The database user that the console signs in as. It may select, and its password never leaves this process. */
final class ReadOnlyUser {

    private static final String NAME = "reader";

    private final Store store;
    private final String url;
    private final String password = ConsoleLinks.newSecret();

    ReadOnlyUser(Store store, String url) {
        this.store = store;
        this.url = url;
    }

    /**
     * The fields of H2's sign-in form. The user is set up anew each time: a restore may have replaced the database,
     * and the store has to open it before H2 does so without our settings.
     */
    Map<String, String> signInForm(Language language) {
        store.writeInBulk(tx -> {
            tx.sql().execute("CREATE USER IF NOT EXISTS " + NAME + " PASSWORD '" + password + "'");
            tx.sql().execute("ALTER USER " + NAME + " SET PASSWORD '" + password + "'");
            tx.sql().execute("GRANT SELECT ON SCHEMA PUBLIC TO " + NAME);
            return true;
        });
        return Map.of(
                "driver",
                QueryOnlyDriver.class.getName(),
                "url",
                QueryOnlyDriver.urlFor(url, language),
                "user",
                NAME,
                "password",
                password);
    }
}

package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Reason;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where this process keeps its data.
 *
 * @param home the data folder
 * @param databaseUrl a PostgreSQL database to use in place of the H2 file
 * @param signingKey the file of the private key that signs receipts
 */
public record Settings(
        Path home,
        @Nullable String databaseUrl,
        @Nullable String databaseUser,
        @Nullable String databasePassword,
        Path signingKey) {

    private static final String SIGNING_KEY = "signing-key.pem";

    public Settings(Path home, @Nullable String url, @Nullable String user, @Nullable String password) {
        this(home, url, user, password, home.resolve(SIGNING_KEY));
    }

    public static Settings from(Map<String, String> environment) {
        Map<String, String> given = new HashMap<>(environment);
        given.values().removeIf(String::isBlank);
        // A service file or quotes leave the tilde for the program to expand.
        Path home =
                expandHome(given.getOrDefault("ROLLBOOK_HOME", "~/.rollbook")).toAbsolutePath();
        String key = given.get("ROLLBOOK_SIGNING_KEY");
        return new Settings(
                home,
                given.get("ROLLBOOK_DB_URL"),
                given.get("ROLLBOOK_DB_USER"),
                given.get("ROLLBOOK_DB_PASSWORD"),
                key == null ? home.resolve(SIGNING_KEY) : expandHome(key).toAbsolutePath());
    }

    public static Path expandHome(String path) {
        if (!path.startsWith("~/")) {
            return Path.of(path);
        }
        return Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")), path.substring(2));
    }

    /** Names the store, without any password in its URL. */
    public String database() {
        return databaseUrl == null
                ? "H2"
                : databaseUrl.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
    }

    public Reason noStore() {
        return Reason.of("storage.none", databaseUrl == null ? home : database());
    }

    public Backend backend() {
        return databaseUrl == null ? new H2Backend(home) : postgres();
    }

    PostgresBackend postgres() {
        return new PostgresBackend(requireNonNull(databaseUrl), databaseUser, databasePassword);
    }

    @Override
    public String toString() {
        return "Settings[home=" + home + "]";
    }
}

package dev.rollbook.store;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where this process keeps its data.
 *
 * @param home the data folder
 * @param databaseUrl a PostgreSQL database to use in place of the H2 file
 */
public record Settings(
        Path home,
        @Nullable String databaseUrl,
        @Nullable String databaseUser,
        @Nullable String databasePassword) {

    public static Settings from(Map<String, String> environment) {
        Map<String, String> given = new HashMap<>(environment);
        given.values().removeIf(String::isBlank);
        // A service file or quotes leave the tilde for the program to expand.
        String home = given.getOrDefault("ROLLBOOK_HOME", "~/.rollbook");
        return new Settings(
                expandHome(home).toAbsolutePath(),
                given.get("ROLLBOOK_DB_URL"),
                given.get("ROLLBOOK_DB_USER"),
                given.get("ROLLBOOK_DB_PASSWORD"));
    }

    public static Path expandHome(String path) {
        if (!path.startsWith("~/")) {
            return Path.of(path);
        }
        return Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")), path.substring(2));
    }

    public Backend backend() {
        return databaseUrl == null
                ? new H2Backend(home)
                : new PostgresBackend(databaseUrl, databaseUser, databasePassword);
    }

    @Override
    public String toString() {
        return "Settings[home=" + home + "]";
    }
}

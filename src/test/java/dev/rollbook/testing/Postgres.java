package dev.rollbook.testing;

import static java.util.Objects.requireNonNull;

import dev.rollbook.record.store.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** Makes databases on the server that {@code ROLLBOOK_TEST_PG_PORT} names, on loopback. .ci/postgres starts one. */
public final class Postgres {

    public static final String USER = "rollbook";

    private Postgres() {}

    public static Settings newDatabase(Path home) {
        String port = requireNonNull(System.getenv("ROLLBOOK_TEST_PG_PORT"), "ROLLBOOK_TEST_PG_PORT is not set");
        return newDatabase(home, Integer.parseInt(port));
    }

    public static Settings newDatabase(Path home, int port) {
        String server = "jdbc:postgresql://127.0.0.1:" + port + "/";
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(server + "postgres", USER, "");
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
            Files.createDirectories(home);
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        }
        return new Settings(home, server + name, USER, "");
    }
}

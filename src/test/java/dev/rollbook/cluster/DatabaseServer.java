package dev.rollbook.cluster;

import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Postgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** A PostgreSQL server on loopback that a test may crash. */
final class DatabaseServer implements AutoCloseable {

    private final Path folder;
    private final int port;

    DatabaseServer(Path folder) throws IOException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start();
    }

    /** One that answers a commit before writing it, unless the client asks for better. */
    Settings newCarelessDatabase(Path home) throws SQLException {
        Settings settings = Postgres.newDatabase(home, port);
        try (Connection connection = DriverManager.getConnection(settings.databaseUrl(), Postgres.USER, "");
                Statement statement = connection.createStatement()) {
            statement.execute("ALTER DATABASE " + connection.getCatalog() + " SET synchronous_commit TO off");
        }
        return settings;
    }

    void start() {
        control("start", folder.toString(), String.valueOf(port));
    }

    /** Ends it with no checkpoint, so that the next start has to recover. */
    void crash() {
        control("crash", folder.toString());
    }

    @Override
    public void close() {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
    }

    private static void control(String... arguments) {
        ProcessBuilder script = new ProcessBuilder(".ci/postgres");
        script.command().addAll(List.of(arguments));
        Jar.finish(script, "").succeeded();
    }
}

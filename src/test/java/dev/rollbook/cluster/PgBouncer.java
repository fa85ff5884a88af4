package dev.rollbook.cluster;

import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real PgBouncer on loopback, which hands each transaction the session that has been idle the longest. */
final class PgBouncer implements AutoCloseable {

    private static final String CONFIGURATION = """
            [databases]
            * = host=127.0.0.1 port=%d user=%s
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %d
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            server_round_robin = 1
            ignore_startup_parameters = extra_float_digits
            """;

    private final int port;
    private final Process process;

    PgBouncer(Path folder, int target) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path file = Files.writeString(
                folder.resolve("pgbouncer.ini"), CONFIGURATION.formatted(target, Postgres.USER, port));
        // Debian keeps it off a user's path.
        Path debian = Path.of("/usr/sbin/pgbouncer");
        ProcessBuilder builder = new ProcessBuilder(Files.exists(debian) ? debian.toString() : "pgbouncer");
        if (System.getProperty("user.name").equals("root")) {
            builder.command().add("--user=nobody");
        }
        builder.command().add(file.toString());
        Path log = folder.resolve("pgbouncer.log");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Waits.until("PgBouncer listens", () -> !process.isAlive() || listens());
        if (!process.isAlive()) {
            throw new IOException(Files.readString(log));
        }
    }

    int port() {
        return port;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private boolean listens() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }
}

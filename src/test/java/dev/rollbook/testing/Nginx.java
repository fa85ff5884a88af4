package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real nginx on loopback, with TLS, that takes two servers in turn. Its location is that of docs/operations.md. */
public final class Nginx implements AutoCloseable {
    private static final String CONFIGURATION = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path temp;
                proxy_temp_path temp;
                fastcgi_temp_path temp;
                uwsgi_temp_path temp;
                scgi_temp_path temp;
                upstream rollbook {
                    server 127.0.0.1:%d max_fails=0;
                    server 127.0.0.1:%d max_fails=0;
                }
                server {
                    listen 127.0.0.1:%d ssl;
                    ssl_certificate certificate.pem;
                    ssl_certificate_key key.pem;
                    %s
                }
            }
            """;
    private static final String CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=rollbook"
            + " -keyout key.pem -out certificate.pem";

    private final int port;
    private final Running process;

    public Nginx(Path folder, int first, int second) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("nginx.conf"), CONFIGURATION.formatted(first, second, port, location()));
        Process certify = new ProcessBuilder(CERTIFY.split(" "))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(certify.onExit().join().exitValue()).as(CERTIFY).isZero();
        String program = Files.isExecutable(Path.of("/usr/sbin/nginx")) ? "/usr/sbin/nginx" : "nginx";
        process = new Running(new ProcessBuilder(program, "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr"));
        process.await("it listens", this::listens);
    }

    public int port() {
        return port;
    }

    private static String location() throws IOException {
        String manual = Files.readString(Path.of("docs/operations.md"));
        return manual.split("```nginx")[1].split("```")[0].replace("127.0.0.1:8080", "rollbook");
    }

    private boolean listens() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        process.kill();
    }
}

package dev.rollbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.rollbook.testing.Jar;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the shell script")
class MavenWrapperTest {

    @Test
    void asksAMirrorForMavenWhereARepositoryKeepsIt(@TempDir Path cache) throws IOException {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        mirror.start();
        try {
            ProcessBuilder wrapper = new ProcessBuilder("./mvnw", "--version");
            wrapper.environment().keySet().removeIf(name -> name.matches("(?i)MVNW_.*|.*_proxy"));
            // An installed Maven would spare the download, so a mute one comes first on the path.
            assertThat(Files.createFile(cache.resolve("mvn")).toFile().setExecutable(true))
                    .isTrue();
            wrapper.environment().put("PATH", cache + ":" + System.getenv("PATH"));
            wrapper.environment().put("MAVEN_USER_HOME", cache.toString());
            wrapper.environment()
                    .put(
                            "MVNW_REPOURL",
                            "http://127.0.0.1:" + mirror.getAddress().getPort() + "/mirror/");
            Jar.finish(wrapper, "");
        } finally {
            mirror.stop(0);
        }

        assertThat(asked)
                .singleElement()
                .asString()
                .matches("/mirror/org/apache/maven/apache-maven/([0-9.]+)/apache-maven-\\1-bin\\.(zip|tar\\.gz)");
    }
}

package dev.rollbook.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Lists;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The install archive, unpacked, on one data folder. */
record Installed(Path folder, Path home, Map<String, String> environment) {

    static final String DATABASE = "rollbook.mv.db";

    /** A {@code serve} process, and a client that is signed in as its operator. */
    record Server(Process process, Http operator) implements AutoCloseable {
        @Override
        public void close() {
            process.destroy();
            Check.equal(process.onExit().join().exitValue(), 0);
        }
    }

    /** A shell on a pipe, which stays open between commands. */
    record OpenShell(Process process) implements AutoCloseable {
        JsonNode run(String command) throws IOException {
            process.outputWriter(UTF_8).append(command).append(" --json\n").flush();
            while (true) {
                String line = process.inputReader(UTF_8).readLine();
                if (line.startsWith("[ERROR]")) {
                    throw new IllegalStateException(command + ": " + line);
                }
                // The other lines are notices.
                if (line.startsWith("{") || line.startsWith("[")) {
                    return Json.MAPPER.readTree(line);
                }
            }
        }

        @Override
        public void close() throws IOException {
            process.outputWriter(UTF_8).close();
            Check.equal(process.onExit().join().exitValue(), 0);
        }
    }

    static Installed in(Path scratch) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("installed"));
        try (var archives = Files.newDirectoryStream(Path.of("target"), "rollbook-*.tar.gz")) {
            String archive = archives.iterator().next().toString();
            Jar.finish(
                            new ProcessBuilder(
                                    "tar", "-xzf", archive, "-C", folder.toString(), "--strip-components", "1"),
                            "")
                    .succeeded();
        }
        Installed installed = new Installed(folder, scratch.resolve("home"), Map.of());
        installed.run("--prepare");
        return installed;
    }

    Installed at(String name) {
        return new Installed(folder, home.resolveSibling(name), environment);
    }

    Installed withHeap(String size) {
        return with(Map.of("ROLLBOOK_JAVA_OPTS", "-Xmx" + size));
    }

    Installed on(Settings database) {
        return with(Map.of("ROLLBOOK_DB_URL", database.databaseUrl(), "ROLLBOOK_DB_USER", database.databaseUser()));
    }

    Output run(String command) {
        return pipe("", command.split(" "));
    }

    Output pipe(String input, String... arguments) {
        return Jar.finish(process(arguments), input).succeeded();
    }

    OpenShell shell() throws IOException {
        return new OpenShell(process().redirectErrorStream(true).start());
    }

    Server serve() throws IOException {
        String token = run("token issue --operator").out().strip();
        Process process = process("serve", "--port", "0", "--json")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String url = Json.MAPPER
                .readTree(process.inputReader(UTF_8).readLine())
                .get("url")
                .asString();
        return new Server(process, new Http(URI.create(url.replaceFirst("/$", ""))).as(token));
    }

    long fileSize() throws IOException {
        return Files.size(home.resolve(DATABASE));
    }

    /** The commands run in the scratch folder, so they name files without a path. */
    Path file(String name) {
        return folder.resolveSibling(name);
    }

    private Installed with(Map<String, String> more) {
        Map<String, String> both = new HashMap<>(environment);
        both.putAll(more);
        return new Installed(folder, home, both);
    }

    private ProcessBuilder process(String... arguments) {
        List<String> launcher = List.of(folder.resolve("bin/rollbook").toString());
        ProcessBuilder builder = Jar.in(home).process().command(Lists.join(launcher, List.of(arguments)));
        builder.environment().putAll(environment);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", file("cache").toString());
        // One address stands for all the players here. Turns, and the limits on what a client holds, stay on.
        List.of("RATE", "WORK", "STORAGE", "REGISTRATION", "STREAM")
                .forEach(limit -> builder.environment().put("ROLLBOOK_" + limit + "_LIMIT", "0"));
        return builder.directory(folder.getParent().toFile());
    }
}

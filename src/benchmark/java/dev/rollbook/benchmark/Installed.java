package dev.rollbook.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.views.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The install archive, unpacked, on one data folder. */
record Installed(Path folder, Path home, Map<String, String> environment) {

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
        void run(String command) throws IOException {
            process.outputWriter(UTF_8).append(command).append(" --json\n").flush();
            process.inputReader(UTF_8).readLine();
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
        return new Installed(folder, home, Map.of("ROLLBOOK_JAVA_OPTS", "-Xmx" + size));
    }

    Output run(String command) {
        return pipe("", command.split(" "));
    }

    Output pipe(String input, String... arguments) {
        return Jar.finish(process(arguments), input).succeeded();
    }

    OpenShell shell() throws IOException {
        return new OpenShell(
                process().redirectError(ProcessBuilder.Redirect.DISCARD).start());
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
        return Files.size(home.resolve("rollbook.mv.db"));
    }

    /** The commands run in the scratch folder, so they name files without a path. */
    Path file(String name) {
        return folder.resolveSibling(name);
    }

    private ProcessBuilder process(String... arguments) {
        List<String> launcher = List.of(folder.resolve("bin/rollbook").toString());
        ProcessBuilder builder = Jar.in(home).process().command(Lists.join(launcher, List.of(arguments)));
        builder.environment().putAll(environment);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", file("cache").toString());
        builder.environment().put("ROLLBOOK_RATE_LIMIT", "0");
        return builder.directory(folder.getParent().toFile());
    }
}

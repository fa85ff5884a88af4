package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.record.store.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs the built jar as a process, in English, on the store that the settings name. */
public record Jar(Settings settings) {

    public static final Path FILE = Path.of("target", "rollbook.jar").toAbsolutePath();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    public static Jar in(Path home) {
        return new Jar(TestStore.h2(home));
    }

    public ProcessBuilder process(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", FILE.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("ROLLBOOK_"));
        environment.put("ROLLBOOK_HOME", settings.home().toString());
        environment.put(BeaconRelay.VARIABLE, "none");
        environment.put("ROLLBOOK_LANG", "en");
        if (settings.databaseUrl() != null) {
            environment.put("ROLLBOOK_DB_URL", settings.databaseUrl());
            environment.put("ROLLBOOK_DB_USER", settings.databaseUser());
        }
        return builder;
    }

    public Output run(String... arguments) {
        return finish(process(arguments), "");
    }

    public Output pipe(String... lines) {
        return finish(process(), String.join("\n", lines) + "\n");
    }

    public static Output finish(ProcessBuilder builder, String input) {
        try {
            Process process = builder.start();
            CompletableFuture<String> out = read(process.getInputStream());
            CompletableFuture<String> err = read(process.getErrorStream());
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            if (!process.waitFor(10, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError("Still running: " + builder.command());
            }
            return new Output(process.exitValue(), out.join(), err.join());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static CompletableFuture<String> read(InputStream stream) {
        Supplier<String> all = () -> {
            try {
                return new String(stream.readAllBytes(), UTF_8).replace(System.lineSeparator(), "\n");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return CompletableFuture.supplyAsync(all, work -> new Thread(work).start());
    }
}

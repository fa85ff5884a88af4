package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.dev.GameSource;
import dev.rollbook.engine.GameDefinition;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds the guide's examples into jars, as they are or with changes. */
public final class PlugIns {

    private PlugIns() {}

    /** @param changes pairs of a text in the source, and what takes its place */
    public static Path install(Path home, String example, String jarName, String... changes) {
        try {
            String source = Files.readString(Path.of("src/example/java", example + ".java"));
            for (int i = 0; i < changes.length; i += 2) {
                assertThat(source).contains(changes[i]);
                source = source.replace(changes[i], changes[i + 1]);
            }
            Path work = Files.createTempDirectory(Files.createDirectories(home), "build");
            Path file = Files.writeString(work.resolve(example + ".java"), source);
            Files.writeString(
                    Files.createDirectories(work.resolve("META-INF/services")).resolve(GameDefinition.class.getName()),
                    example);
            run("javac", "-proc:none", "-nowarn", "-cp", api().toString(), file.toString());
            Path jar = Files.createDirectories(home.resolve("games")).resolve(jarName + ".jar");
            run("jar", "--create", "--file", jar.toString(), "-C", work.toString(), ".");
            return jar;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Packs one of the examples that have a folder. */
    public static void installFolder(Path home, String example) {
        new GameSource(Path.of("src/example/java", example)).pack(home.resolve("games"));
    }

    /** Packs the games of these folders under {@code src/test/resources/plug-ins}. */
    public static void installTestGames(Path home, String... names) {
        for (String name : names) {
            new GameSource(Path.of("src/test/resources/plug-ins", name)).pack(home.resolve("games"));
        }
    }

    /** Where the engine's classes are. */
    public static Path api() {
        return Path.of(URI.create(GameDefinition.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    public static void run(String tool, String... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter both = new PrintWriter(printed);
        assertThat(java.util.spi.ToolProvider.findFirst(tool).orElseThrow().run(both, both, arguments))
                .as("%s", printed)
                .isZero();
    }
}

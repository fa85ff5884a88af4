package dev.rollbook.testing;

import dev.rollbook.record.store.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built jar, extracted and given a class-data archive, so that a start takes a third of the time. */
public final class Unpacked {

    private static Unpacked shared;

    private final Path jar;
    private final Path archive;

    private Unpacked(Path folder) {
        Jar.finish(
                        new ProcessBuilder(
                                Jar.JAVA,
                                "-Djarmode=tools",
                                "-jar",
                                Jar.FILE.toString(),
                                "extract",
                                "--destination",
                                folder.toString()),
                        "")
                .succeeded();
        jar = folder.resolve("rollbook.jar");
        archive = folder.resolve("classes.jsa");
        List<String> recording =
                List.of("-XX:ArchiveClassesAtExit=" + archive, "-Xlog:disable", "-jar", jar.toString());
        try (Node node = new Node(arguments -> process(TestStore.h2(folder.resolve("home")), recording, arguments))) {
            String token =
                    node.http().post("/api/v1/players", "{'name': 'ash'}").at("/token");
            try (Crowd crowd = new Crowd(List.of(node.http()), List.of(token), new Shown())) {
                crowd.awaitCommands(20);
            }
            node.process().signal("TERM");
            node.process().exitCode();
        }
    }

    public static synchronized Unpacked jar() {
        if (shared == null) {
            shared = new Unpacked(Scratch.emptied("jar"));
        }
        return shared;
    }

    public ProcessBuilder process(Settings settings, String... arguments) {
        return process(settings, List.of("-XX:SharedArchiveFile=" + archive, "-jar", jar.toString()), arguments);
    }

    /** The same classes, started through a test's main class. */
    public ProcessBuilder process(Class<?> main, Settings settings, String... arguments) {
        String path = jar + File.pathSeparator + Jar.FILE.resolveSibling("test-classes");
        return process(settings, List.of("-XX:SharedArchiveFile=" + archive, "-cp", path, main.getName()), arguments);
    }

    /** The smaller the heap, the sooner H2 spills an unfinished transaction to the file, which is the hard case. */
    private static ProcessBuilder process(Settings settings, List<String> launch, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(Jar.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx96m"));
        command.addAll(launch);
        command.addAll(List.of(arguments));
        return new Jar(settings).process().command(command);
    }
}

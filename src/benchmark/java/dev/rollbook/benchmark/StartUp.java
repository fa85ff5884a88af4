package dev.rollbook.benchmark;

import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Jar;
import java.nio.file.Path;
import java.util.List;

/** A one-shot command through the launcher, and through {@code java -jar} with no options. */
final class StartUp {

    private StartUp() {}

    static void run(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch);
        installed.run("adventure new");
        System.out.printf("%n## A one-shot command: launcher | plain jar | ratio%n");
        for (String command : List.of("my-pokemon", "race pobi,woni,jun 5")) {
            List<String> words =
                    Lists.join(List.of(Jar.JAVA, "-jar", Jar.FILE.toString()), List.of(command.split(" ")));
            ProcessBuilder plain = Jar.in(installed.home()).process().command(words);
            Comparison both = new Comparison()
                    .side("launcher", () -> installed.run(command))
                    .side("jar", () -> Jar.finish(plain, "").succeeded())
                    .run(1, 7);
            System.out.printf(
                    "%s: %s | %s | %s%n",
                    command, both.milliseconds("launcher"), both.milliseconds("jar"), both.ratio("launcher", "jar"));
        }
    }
}

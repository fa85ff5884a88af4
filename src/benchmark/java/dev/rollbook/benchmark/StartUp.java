package dev.rollbook.benchmark;

import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Jar;
import java.nio.file.Path;
import java.util.List;

/** A one-shot command through the launcher, alone and beside a server, and through {@code java -jar} with no options. */
final class StartUp {

    private StartUp() {}

    static void run(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch);
        installed.run("adventure new");
        Installed busy = installed.at("busy");
        busy.run("adventure new");
        try (Installed.Server server = busy.serve()) {
            compare(installed, busy);
            // Had the server ended, these commands would have run alone.
            Check.equal(server.process().isAlive() ? 1 : 0, 1);
        }
    }

    private static void compare(Installed installed, Installed busy) throws Exception {
        System.out.printf("%n## A one-shot command: launcher | plain jar | ratio | beside a server | ratio%n");
        String command = "race pobi,woni,jun 5";
        List<String> words = Lists.join(List.of(Jar.JAVA, "-jar", Jar.FILE.toString()), List.of(command.split(" ")));
        ProcessBuilder plain = Jar.in(installed.home()).process().command(words);
        Comparison both = new Comparison()
                .side("launcher", () -> installed.run(command))
                .side("beside", () -> busy.run(command))
                .side("jar", () -> Jar.finish(plain, "").succeeded())
                .run(1, 5);
        System.out.printf(
                "%s: %s | %s | %s | %s | %s%n",
                command,
                both.milliseconds("launcher"),
                both.milliseconds("jar"),
                both.ratio("launcher", "jar"),
                both.milliseconds("beside"),
                both.ratio("beside", "jar"));
    }
}

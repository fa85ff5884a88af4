package dev.rollbook.benchmark;

import dev.rollbook.testing.Http;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** How large the H2 file is after a clean exit, and while a server takes commands. */
final class FileSizes {

    /** Enough to show that the file follows the pace of commands and not their number. */
    private static final int SERVED_COMMANDS = 400_000;

    private static final int COMMANDS_PER_READING = 50_000;
    private static final int PLAYERS = 4;

    private FileSizes() {}

    static void afterExit(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch);
        System.out.printf("%n## The file after a clean exit%n");
        Installed small = installed.at("small");
        double fullest = 0;
        for (int run = 0; run < 20; run++) {
            small.run("add 1,2");
            fullest = Math.max(fullest, (double) small.fileSize() / allowed(exportSize(small)));
        }
        System.out.printf("20 one-shot commands: at most %.2f of the limit%n", fullest);

        Installed busy = installed.at("busy");
        busy.pipe("race a,b,c 9 --step\n".concat("race advance\n".repeat(9)).repeat(1_000));
        printAgainstExport("10,000 commands in one shell", busy);
    }

    static void whileServing(Path scratch) throws Exception {
        Installed installed = Installed.in(scratch);
        System.out.printf("%n## The file while %d players send %,d commands to serve%n", PLAYERS, SERVED_COMMANDS);
        try (var server = installed.serve()) {
            List<Http> players = IntStream.range(0, PLAYERS)
                    .mapToObj(i -> registered(server.operator().server(), "player " + i))
                    .toList();
            long start = System.nanoTime();
            for (int sent = COMMANDS_PER_READING; sent <= SERVED_COMMANDS; sent += COMMANDS_PER_READING) {
                Together.run(players, player -> playRaces(player, COMMANDS_PER_READING / 10 / PLAYERS));
                System.out.printf(
                        "after %,d commands and %.0f s: %s%n",
                        sent, (System.nanoTime() - start) / 1e9, megabytes(installed.fileSize()));
            }
        }
        printAgainstExport("after SIGTERM", installed);
    }

    static void printAgainstExport(String name, Installed store) throws IOException {
        long file = store.fileSize();
        long export = exportSize(store);
        System.out.printf(
                "%s: file %s, export %s, %.2f of the limit%n",
                name, megabytes(file), megabytes(export), (double) file / allowed(export));
    }

    private static Http registered(URI server, String name) {
        Http stranger = new Http(server);
        return stranger.as(
                stranger.post("/api/v1/players", "{'name': '" + name + "'}").at("/token"));
    }

    /** Ten commands a race. */
    private static void playRaces(Http player, int races) {
        for (int race = 0; race < races; race++) {
            long game = player.post("/api/v1/races", "{'names': ['a', 'b', 'c'], 'rounds': 9, 'stepped': true}")
                    .game();
            for (int round = 0; round < 9; round++) {
                player.post("/api/v1/races/" + game + "/advance", "{}").game();
            }
        }
    }

    private static long exportSize(Installed store) throws IOException {
        store.run("export --all --force --file size.jsonl");
        return Files.size(store.file("size.jsonl"));
    }

    private static long allowed(long exportSize) {
        return 2 * exportSize + 1_000_000;
    }

    private static String megabytes(long bytes) {
        return "%,.1f MB".formatted(bytes / 1e6);
    }
}

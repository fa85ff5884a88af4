package dev.rollbook.benchmark;

import dev.rollbook.testing.Http;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Work on a whole store, in a heap of 256 MB. Each time includes start-up. */
final class WholeStore {

    private WholeStore() {}

    static void ofAMillion(Path scratch) throws Exception {
        System.out.printf("%n## 1,000,000 events in 256 MB%n");
        Installed store = Scale.withMillions(Installed.in(scratch), 1).withHeap("256m");
        for (String command :
                List.of("verify --all", "rebuild", "export --all --file all.jsonl", "backup --file backup.jsonl")) {
            time(store, command);
        }
        FileSizes.printAgainstExport("the store", store);
        besidePlay(store.at("imported"), "import --file all.jsonl");
        besidePlay(store.at("restored"), "restore --file backup.jsonl");
    }

    static void ofTenMillion(Path scratch) throws Exception {
        System.out.printf("%n## 10,000,000 events in 256 MB%n");
        Installed store = Scale.withMillions(Installed.in(scratch), 10).withHeap("256m");
        time(store, "verify --all");
        System.out.printf("The file has %,d MB.%n", store.fileSize() / 1_000_000);
    }

    private static void time(Installed store, String command) throws Exception {
        System.out.printf("%s: %.1f s%n", command, Comparison.each(1, () -> store.run(command)));
    }

    /** The command comes from a second terminal, while a player sends a move after each answer. */
    private static void besidePlay(Installed store, String command) throws Exception {
        try (var server = store.serve()) {
            Http stranger = new Http(server.operator().server());
            Http player = stranger.as(
                    stranger.post("/api/v1/players", "{'name':'player'}").at("/token"));
            long start = System.nanoTime();
            CompletableFuture<?> work = CompletableFuture.runAsync(() -> store.run(command));
            double longest = 0;
            while (!work.isDone()) {
                // After a restore the player is gone, so the answer may be a refusal.
                longest = Math.max(
                        longest, Comparison.each(1, () -> player.post("/api/v1/calculations", "{'input':'1,2'}")));
                Thread.sleep(200);
            }
            work.join();
            System.out.printf(
                    "%s: %.1f s, and the longest move waited %.1f s%n",
                    command, (System.nanoTime() - start) / 1e9, longest);
        }
    }
}

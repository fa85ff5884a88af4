package dev.rollbook.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How large the H2 file is after a clean exit. */
final class FileSizes {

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

    static void printAgainstExport(String name, Installed store) throws IOException {
        long file = store.fileSize();
        long export = exportSize(store);
        System.out.printf(
                "%s: file %s, export %s, %.2f of the limit%n",
                name, megabytes(file), megabytes(export), (double) file / allowed(export));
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

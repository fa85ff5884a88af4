package dev.rollbook.benchmark;

import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Http;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** The same commands on a store of 100,000 events and on one of 1,000,000, through the launcher. */
final class Scale {

    private static final List<String> EVERYDAY = List.of("my-pokemon", "race history", "replay 5000", "race advance");
    private static final List<String> ADMIN_LISTS = List.of("/admin/games", "/admin/games?type=pokemon");

    private static final int BATCH = 20;

    private final Installed small;
    private final Installed large;

    private Scale(Installed installed) {
        small = filled(installed.at("small"), 10_000);
        large = filled(installed.at("large"), 100_000);
    }

    static void everyday(Path scratch) throws Exception {
        Scale scale = new Scale(Installed.in(scratch));
        scale.oneShot();
        scale.inOpenShell();
        scale.adminPages();
    }

    static void wholeStore(Path scratch) throws Exception {
        new Scale(Installed.in(scratch)).inSmallHeap();
    }

    /** Every game is the current player's, and the adventure lies under all the races. */
    private static Installed filled(Installed store, int races) {
        store.pipe("""
                simulate race --games 1
                player use bot
                adventure new --seed 1
                simulate race --games %d --seed benchmark
                race pobi,woni,jun 1000 --step
                """.formatted(races));
        return store;
    }

    private void oneShot() throws Exception {
        heading("One-shot commands");
        for (String command : Lists.join(List.of("player list"), EVERYDAY)) {
            compare(command, 1, 5, () -> small.run(command), () -> large.run(command));
        }
    }

    /** Start-up hides what a query costs, so the same commands are timed again without it. */
    private void inOpenShell() throws Exception {
        heading("In an open shell, " + BATCH + " commands");
        try (var one = small.shell();
                var other = large.shell()) {
            for (String command : EVERYDAY) {
                compareWarm(command, () -> one.run(command), () -> other.run(command));
            }
        }
    }

    private void adminPages() throws Exception {
        heading("Admin pages, " + BATCH + " loads");
        try (var one = small.serve();
                var other = large.serve()) {
            for (String page : ADMIN_LISTS) {
                compareWarm(page, () -> load(one.operator(), page), () -> load(other.operator(), page));
            }
        }
    }

    private void inSmallHeap() throws Exception {
        heading("In a heap of 256 MB, start-up included");
        Installed one = small.withHeap("256m");
        Installed other = large.withHeap("256m");
        for (String command : List.of("verify --all", "rebuild")) {
            compare(command, 0, 3, () -> one.run(command), () -> other.run(command));
        }
        compare("export", 0, 3, () -> export(one), () -> export(other));
        compare("import", 0, 3, () -> importAnew(one), () -> importAnew(other));
        FileSizes.printAgainstExport("1,000,000 simulated events", large);
    }

    private static void export(Installed store) {
        store.run("export --all --force --file " + store.home().getFileName() + ".jsonl");
    }

    private static void importAnew(Installed from) throws IOException {
        Installed empty = from.at("imported");
        empty.run("import --file " + from.home().getFileName() + ".jsonl");
        FileSystemUtils.deleteRecursively(empty.home());
    }

    private static void load(Http operator, String page) {
        Check.equal(operator.get(page).status(), 200);
    }

    private static void heading(String title) {
        System.out.printf("%n## %s: 100,000 events | 1,000,000 events | ratio%n", title);
    }

    /** One run takes too few milliseconds to time, and the first hundreds mostly time the compiler. */
    private static void compareWarm(String name, Comparison.Work onSmall, Comparison.Work onLarge) throws Exception {
        compare(name, 25, 21, () -> Comparison.repeat(BATCH, onSmall), () -> Comparison.repeat(BATCH, onLarge));
    }

    private static void compare(String name, int warmUps, int rounds, Comparison.Work onSmall, Comparison.Work onLarge)
            throws Exception {
        Comparison both =
                new Comparison().side("small", onSmall).side("large", onLarge).run(warmUps, rounds);
        System.out.printf(
                "%s: %s | %s | %s%n",
                name, both.milliseconds("small"), both.milliseconds("large"), both.ratio("large", "small"));
    }
}

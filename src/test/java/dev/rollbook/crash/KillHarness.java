package dev.rollbook.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import dev.rollbook.testing.Crowd;
import dev.rollbook.testing.Node;
import dev.rollbook.testing.Running;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/**
 * Kills the product with SIGKILL in the middle of its work, and checks what is left. The time until the kill counts
 * from the work's first write, and is a seeded share of how long that work has been taking.
 */
final class KillHarness {

    enum Work {
        PLAY,
        REBUILD,
        IMPORT,
        RESTORE,
        COMPACTION
    }

    private static final int LONGEST_PLAY_MILLIS = 1500;
    private static final String STALE_SUMMARIES =
            "SELECT game_id FROM game_summaries WHERE headline = 'stale' ORDER BY 1";
    private static final String STALE_CARS = "SELECT DISTINCT game_id FROM race_cars WHERE distance = -1 ORDER BY 1";

    private final BiFunction<Settings, String[], ProcessBuilder> product;
    private final PlayedStore played;
    private final Path scratch;
    private final Random random;
    private final Map<Work, Double> spans = new EnumMap<>(Work.class);

    KillHarness(BiFunction<Settings, String[], ProcessBuilder> product, PlayedStore played, Path scratch, long seed) {
        this.product = product;
        this.played = played;
        this.scratch = scratch;
        this.random = new Random(seed);
    }

    /** Says where in the work the kill landed. All but play works on a copy of the played store. */
    String kill(Work work) {
        return switch (work) {
            case PLAY -> killPlay();
            case REBUILD -> killRebuild();
            case IMPORT -> killImport();
            case RESTORE -> killRestore();
            case COMPACTION -> killCompaction();
        };
    }

    private String killPlay() {
        long sizeBefore = Folders.size(played.home());
        try (Node node = new Node(arguments -> product.apply(TestStore.h2(played.home()), arguments));
                Crowd crowd = new Crowd(List.of(node.http()), played.tokens(), played.shown())) {
            crowd.awaitCommands(10);
            Waits.pause(random.nextInt(LONGEST_PLAY_MILLIS));
            assertThat(crowd.unanswered()).as("Failures before the kill").isZero();
            node.process().kill();
        }
        // Checked on a copy, so that the next process has to recover the file itself.
        try (TestStore store = Folders.openUntidily(copyOfPlayed())) {
            assertWhole(store);
        }
        return Folders.size(played.home()) > sizeBefore ? "inside, file growing" : "inside, reusing space";
    }

    private String killRebuild() {
        int stale;
        try (TestStore store = Folders.openUntidily(copyOfPlayed())) {
            stale = store.sql(
                    "UPDATE game_summaries SET headline = 'stale' WHERE game_id IN (SELECT game_id FROM race_cars)");
            store.sql("UPDATE race_cars SET distance = -1");
        }
        boolean answered = killCommand(Work.REBUILD, "rebuild");
        try (TestStore store = Folders.openUntidily(scratch)) {
            var left = store.query(STALE_SUMMARIES);
            assertThat(store.query(STALE_CARS))
                    .as("Each game has its old rows or its new ones")
                    .isEqualTo(left);
            assertThat(store.verifyAll().failed()).isEqualTo(answered ? 0 : left.size());
            store.get(Rebuilder.class).rebuild(Meter.SILENT);
            assertWhole(store);
            return answered
                    ? "after"
                    : left.isEmpty()
                            ? "inside, all stored"
                            : left.size() == stale ? "inside, none stored" : "inside, some games rebuilt";
        }
    }

    private String killImport() {
        copyOfPlayed();
        boolean answered =
                killCommand(Work.IMPORT, "import --file '" + Incoming.shared().export() + "'");
        try (TestStore store = Folders.openUntidily(scratch)) {
            int imported = store.query("SELECT id FROM games WHERE imported").size();
            assertThat(imported).as("Imported games").isIn(Incoming.GAMES, answered ? Incoming.GAMES : 0);
            assertWhole(store);
            return landing(answered, imported > 0);
        }
    }

    private String killRestore() {
        copyOfPlayed();
        boolean answered =
                killCommand(Work.RESTORE, "restore --file '" + Incoming.shared().backup() + "'");
        try (TestStore store = Folders.openUntidily(scratch)) {
            boolean restored = Shown.storedIn(store).equals(Incoming.shared().commands());
            assertThat(store.count("tokens") == 0)
                    .as("The tokens went with the games")
                    .isEqualTo(restored);
            if (restored) {
                assertThat(store.verifyAll().flaws()).isEmpty();
                assertThat(scratch).isDirectoryContaining("glob:**/replaced-*.jsonl");
            } else {
                assertThat(answered).as("The restore was shown and then lost").isFalse();
                assertWhole(store);
            }
            return landing(answered, restored);
        }
    }

    private String killCompaction() {
        Path draft = copyOfPlayed().resolve("rollbook-draft.mv.db");
        try (TestStore store = Folders.openUntidily(scratch)) {
            store.get(Store.class).change(Transaction::scrubAtNextStop);
        }
        JsonNode last;
        try (Running shell = shell()) {
            last = Json.MAPPER.readTree(
                    shell.ask("add 1,2 --json").lines().findFirst().orElseThrow());
            shell.type("exit");
            shell.await("it compacts", () -> Files.exists(draft) || !shell.isAlive());
            killWithin(Work.COMPACTION, shell, () -> !Files.exists(draft));
        }
        boolean inside = Files.exists(draft);
        try (TestStore store = Folders.openUntidily(scratch)) {
            assertWhole(store);
            assertThat(Shown.storedIn(store))
                    .contains(last.get("game") + " " + last.get("receipt").asString());
        }
        assertThat(draft).doesNotExist();
        return inside ? "inside" : "after";
    }

    /** Says whether the command had answered. */
    private boolean killCommand(Work work, String command) {
        try (Running shell = shell()) {
            String before = shell.ask("player use ash");
            int printed = shell.output().length();
            BooleanSupplier answered = () -> shell.output().length() > printed;
            BooleanSupplier written = Folders.nextWrite(scratch);
            shell.type(command);
            shell.await("it writes", () -> written.getAsBoolean() || answered.getAsBoolean());
            killWithin(work, shell, answered);
            assertThat(before + shell.output()).doesNotContain("[ERROR]");
            return answered.getAsBoolean();
        }
    }

    private void killWithin(Work work, Running process, BooleanSupplier done) {
        double span = spans.getOrDefault(work, 100e6);
        double delay = span * random.nextDouble();
        long start = System.nanoTime();
        Waits.until("the time to kill", () -> done.getAsBoolean() || System.nanoTime() - start >= delay);
        spans.put(work, done.getAsBoolean() ? System.nanoTime() - start : span * 1.4);
        process.kill();
    }

    private void assertWhole(TestStore store) {
        played.shown().assertAllIn(store);
        Report report = store.verifyAll();
        assertThat(report.flaws()).isEmpty();
        assertThat(store.count("games")).as("Games that the counter knows of").isEqualTo(report.games());
        assertThat(store.count("events")).as("Events that belong to a game").isEqualTo(report.events());
    }

    private static String landing(boolean answered, boolean stored) {
        return answered ? "after" : stored ? "inside, all stored" : "inside, none stored";
    }

    private Running shell() {
        return new Running(product.apply(TestStore.h2(scratch), new String[0]));
    }

    private Path copyOfPlayed() {
        return Folders.copy(played.home(), scratch);
    }
}

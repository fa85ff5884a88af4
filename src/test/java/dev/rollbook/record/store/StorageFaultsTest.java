package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Players;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;

/** A store that cannot be used gets one message and exit code 3, and is left as it is. */
@Tag("slow")
class StorageFaultsTest {

    private static final int BLOCK = 4096;
    private static final int GAMES = 60;

    @TempDir
    static Path samples;

    static Path backup;

    @TempDir
    Path home;

    /** One store as a clean exit leaves it, and the same as a crash does. */
    @BeforeAll
    static void play() {
        backup = samples.resolve("backup.jsonl");
        try (TestStore store = TestStore.with(TestStore.h2(samples.resolve("closed")))) {
            Player ash = store.player("ash");
            IntStream.range(0, GAMES).forEach(game -> store.race(ash, "a,b,c", 20, "seed " + game));
            store.get(Backups.class).backUp(backup, false, Meter.SILENT);
            copy(samples.resolve("closed"), samples.resolve("crashed"));
        }
    }

    static Stream<Arguments> damages() {
        Map<String, UnaryOperator<byte[]>> damages = new LinkedHashMap<>();
        damages.put("garbage", bytes -> scrambled(bytes, 0, bytes.length));
        damages.put("a line of text", bytes -> "not a database\n".getBytes(UTF_8));
        damages.put("emptied", bytes -> new byte[0]);
        damages.put("zeroed", bytes -> new byte[bytes.length]);
        damages.put("header overwritten", bytes -> scrambled(bytes, 0, 2 * BLOCK));
        damages.put("all but the header overwritten", bytes -> scrambled(bytes, 2 * BLOCK, bytes.length));
        damages.put("cut in the header", bytes -> Arrays.copyOf(bytes, 100));
        damages.put("cut after the header", bytes -> Arrays.copyOf(bytes, 2 * BLOCK));
        damages.put("cut in half", bytes -> Arrays.copyOf(bytes, bytes.length / 2));
        damages.put("cut by a block", bytes -> Arrays.copyOf(bytes, bytes.length - BLOCK));
        damages.put("cut by a byte", bytes -> Arrays.copyOf(bytes, bytes.length - 1));
        return Stream.of("closed", "crashed")
                .flatMap(sample -> damages.entrySet().stream()
                        .map(damage -> Arguments.of(sample, Named.of(damage.getKey(), damage.getValue()))));
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("damages")
    void aDamagedFileIsReportedAndLeftAsItIs(String sample, UnaryOperator<byte[]> damage) throws IOException {
        byte[] damaged = damage(sample, damage);

        assertRefused(run("add", "1,2"), "The database file " + database() + " is damaged");

        assertThat(database()).hasBinaryContent(damaged);
    }

    /** H2 has no checksum of a page's content, so it may not notice. Then the hashes do, unless the place was unused. */
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void damageInTheMiddleIsReportedWhenItIsReadAndABackupMendsIt(int seed) throws IOException {
        Random random = new Random(seed);
        int length = List.of(1, 16, 512, BLOCK).get(seed % 4);
        damage("closed", bytes -> {
            int from = random.nextInt(2 * BLOCK, bytes.length - length);
            return scrambled(bytes, from, from + length);
        });

        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Output verified = TestShell.english(store).run("verify", "--all");

            switch (verified.code()) {
                case 0 -> assertThat(verified.out()).contains(GAMES + " games");
                case 4 -> assertThat(verified.errors()).isNotEmpty();
                default -> assertRefused(verified, "is damaged");
            }
            assertThat(restore(store)).isNotEmptyFile();
        }
    }

    static IntStream seeds() {
        return IntStream.range(12, 12 + Integer.getInteger("rollbook.damages", 4));
    }

    @Test
    void restoreSetsADamagedFileAside() throws IOException {
        byte[] damaged = damage("closed", bytes -> Arrays.copyOf(bytes, bytes.length / 2));

        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            assertThat(restore(store)).hasBinaryContent(damaged);
            assertThat(store.add(store.player("gary"), "1").number())
                    .as("it cannot tell which numbers it gave out")
                    .isGreaterThan(GAMES + 10_000);
        }
    }

    @Test
    void aTransactionThatACrashLeftOnDiskIsRolledBack(@TempDir Path live) {
        try (TestStore store = TestStore.with(TestStore.h2(live))) {
            store.player("ash");
            store.get(Store.class).change(tx -> {
                Players.register(tx, "misty");
                tx.sql().execute("CHECKPOINT SYNC");
                copy(live, home);
            });
        }

        assertThat(run("player", "list").succeeded().out()).contains("ash").doesNotContain("misty");
    }

    @Test
    void aCopyMayTakeThePlaceOfALaterFile() throws IOException {
        damage("crashed", bytes -> bytes);
        run("add", "1,2").succeeded();

        Files.copy(samples.resolve("crashed/rollbook.mv.db"), database(), StandardCopyOption.REPLACE_EXISTING);

        assertThat(run("verify", "--all", "--json").json().get("games").asInt()).isEqualTo(GAMES);
    }

    @Test
    void aStoreFromANewerReleaseIsRefusedUntouched() throws IOException {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.sql("UPDATE \"flyway_schema_history\" SET \"version\" = '99' WHERE \"version\" = '1'");
        }
        byte[] newer = Files.readAllBytes(database());

        assertRefused(run("add", "1,2"), "format 99, from a newer Rollbook");
        assertRefused(run("restore", "--file", backup.toString()), "format 99, from a newer Rollbook");

        assertThat(database()).hasBinaryContent(newer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "below"})
    void aFolderThatCannotBeMadeIsNamedWithTheCause(String rest) throws IOException {
        Path file = Files.writeString(home.resolve("file"), "mine");
        home = file.resolve(rest);

        assertRefused(run("add", "1,2"), "Cannot write to the data folder " + home + ": ");

        assertThat(run("help").code()).isZero();
        assertThat(file).hasContent("mine");
    }

    private Path restore(TestStore store) {
        TestShell shell = TestShell.english(store);
        Output restored =
                shell.run("restore", "--file", backup.toString(), "--json").succeeded();

        Path kept = Path.of(restored.json().get("kept").asString());
        assertThat(kept).hasParent(home);
        assertThat(shell.run("verify", "--all", "--json")
                        .succeeded()
                        .json()
                        .get("games")
                        .asInt())
                .isEqualTo(GAMES);
        return kept;
    }

    private static void assertRefused(Output output, String message) {
        assertThat(output.err()).hasLineCount(1).startsWith("[ERROR]").contains(message);
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(3);
    }

    private byte[] damage(String sample, UnaryOperator<byte[]> damage) throws IOException {
        copy(samples.resolve(sample), home);
        byte[] damaged = damage.apply(Files.readAllBytes(database()));
        Files.write(database(), damaged);
        return damaged;
    }

    private static void copy(Path from, Path to) {
        try {
            FileSystemUtils.copyRecursively(from, to);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] scrambled(byte[] bytes, int from, int to) {
        byte[] noise = new byte[to - from];
        new Random(from).nextBytes(noise);
        System.arraycopy(noise, 0, bytes, from, noise.length);
        return bytes;
    }

    private Output run(String... arguments) {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            return TestShell.english(store).run(arguments);
        }
    }

    private Path database() {
        return home.resolve("rollbook.mv.db");
    }
}

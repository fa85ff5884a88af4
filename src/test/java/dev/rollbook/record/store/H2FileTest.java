package dev.rollbook.record.store;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.rollbook.testing.TestStore;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.h2.store.fs.FilePath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class H2FileTest {

    @TempDir
    Path home;

    @Test
    void aPreparedCommitLeftInABloatedFileCostsNothing() throws SQLException {
        H2Backend backend = new H2Backend(home);
        try (TestStore store = new TestStore(TestStore.h2(home), backend)) {
            bloat(store);
            try (Connection tool = DriverManager.getConnection(backend.url(), H2File.OWNER, "");
                    Statement statement = tool.createStatement()) {
                tool.setAutoCommit(false);
                statement.execute("SELECT * FROM counters FOR UPDATE");
                statement.execute("PREPARE COMMIT foo");
            }
        }

        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            assertThat(store.add(store.player("ash"), "2").number()).isEqualTo(2);
            assertThat(store.verifyAll().passed()).isTrue();
        }
    }

    @Test
    void aCompactedCopyThatLacksRowsDoesNotReplaceTheOriginal() throws IOException {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.player("ash");
        }
        H2File file = new H2File(home);
        byte[] original = Files.readAllBytes(file.path());

        assertThatThrownBy(() -> file.compact(Map.of("PLAYERS", 2L), false))
                .hasMessageContaining("does not have the rows");

        assertThat(file.path()).hasBinaryContent(original);
        assertThat(home).isDirectoryNotContaining("glob:**draft*");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    void inAFolderThatAnyoneCanReadTheFilesAreTheOwnersAlone() throws IOException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path database = home.resolve("rollbook.mv.db");
        long bloated;
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            bloat(store);
            bloated = Files.size(database);
            assertPrivate(database);
            assertPrivate(home.resolve("rollbook.lock"));
        }
        assertThat(Files.size(database)).as("The size after compaction").isLessThan(bloated);
        assertPrivate(database);

        Files.setPosixFilePermissions(database, PosixFilePermissions.fromString("rw-r--r--"));
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.count("games");
            assertPrivate(database);
        }
    }

    @Test
    void aSyncGoesThroughAChannelAndSurvivesAnInterrupt() throws IOException {
        noClasses()
                .should()
                .callMethod(FileDescriptor.class, "sync")
                .because("on macOS it leaves the data in the drive's cache")
                .check(new ClassFileImporter().importPackagesOf(Store.class));

        FilePath.register(new UninterruptibleFiles());
        try (FileChannel channel = FilePath.get("async:" + home.resolve("file")).open("rw")) {
            Thread.currentThread().interrupt();
            channel.force(true);
            assertThat(channel.write(ByteBuffer.allocate(3), 0)).isEqualTo(3);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static void bloat(TestStore store) {
        store.add(store.player("ash"), "1");
        store.sql("INSERT INTO preferences (name, choice) VALUES ('filler', ?)", "x".repeat(3 << 20));
        store.sql("DELETE FROM preferences WHERE name = 'filler'");
    }

    private static void assertPrivate(Path file) throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .as(file.toString())
                .isEqualTo("rw-------");
    }
}

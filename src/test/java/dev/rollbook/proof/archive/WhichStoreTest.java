package dev.rollbook.proof.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.record.store.ServedStore;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class WhichStoreTest {

    @TempDir
    Path home;

    @Test
    @Tag("journal")
    void commandsThatReadTheWholeStoreMakeNone() {
        String file = home.resolve("out").toString();
        try (TestStore store = TestStore.in(home)) {
            for (String line : List.of(
                    "backup --file " + file,
                    "export --all --file " + file,
                    "export 1 --file " + file,
                    "verify",
                    "verify --all",
                    "verify last",
                    "rebuild")) {
                Output output = TestShell.english(store).run(line.split(" "));

                assertThat(output.err()).as(line).contains("There is no store in");
                assertThat(output.code()).isEqualTo(3);
            }
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void commandsThatNeedNoStoreOrAreRefusedTheirFileMakeNone() {
        String export = " --file src/test/resources/saves/format-2/export.jsonl";
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            TestShell shell = TestShell.english(store);
            shell.pipe("help", "version", "game types", "verify" + export, "games" + export)
                    .succeeded();
            assertThat(shell.run("restore", "--file", "missing").err()).contains("No such file");
            assertThat(shell.pipe("restore" + export).err()).contains("is an export");
            assertThat(shell.run("import", "--file", "pom.xml").err()).contains("not a Rollbook export");
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aTerminalIsRefusedAnotherStoreThanTheServers() {
        Settings h2 = TestStore.h2(home);
        Settings first = new Settings(home, "jdbc:postgresql://127.0.0.1/first?password=secret", null, null);
        Settings second = new Settings(home, "jdbc:postgresql://127.0.0.1/second", null, null);

        Runnable stop = ServedStore.announce(h2);
        ServedStore.check(h2);
        assertThatThrownBy(() -> ServedStore.check(first)).hasMessageContaining("storage.serving-another");
        stop.run();
        ServedStore.check(first);

        stop = ServedStore.announce(first);
        ServedStore.check(first);
        assertThatThrownBy(() -> ServedStore.check(second)).hasMessageContaining("storage.serving-another");
        stop.run();
        ServedStore.check(second);
        assertThatThrownBy(() -> ServedStore.check(h2))
                .hasMessageContainingAll("storage.served-elsewhere", "127.0.0.1/first")
                .hasMessageNotContaining("secret");
    }

    @Test
    @Tag("postgres")
    void postgresIsBackedUpBeforeItIsMigrated() throws IOException {
        Settings settings = Postgres.newDatabase(home);
        DriverManagerDataSource old = new DriverManagerDataSource(settings.databaseUrl(), Postgres.USER, "");
        Flyway.configure().dataSource(old).target("2").load().migrate();
        new JdbcTemplate(old).execute("""
                INSERT INTO players VALUES ('01a2b264-3764-7000-af40-a67ce903d6ef', '지우', '2026-01-02T03:04:05.678Z', '지우');
                INSERT INTO accounts SELECT id, registered_at, 'spam', NULL FROM players""");
        try (TestStore store = TestStore.with(settings)) {
            store.get(Store.class).beforeMigration(new MigrationBackup(Map.of(), home, notice -> {}));
            store.get(Store.class).open();

            Path backup = home.resolve("backups").toFile().listFiles()[0].toPath();
            assertThat(Files.readString(backup))
                    .contains("\"format\":2", "지우", "\"bannedAt\":\"2026-01-02T03:04:05.678Z\"");
            TestShell.english(store).run("restore", "--file", backup.toString()).succeeded();
        }
    }
}

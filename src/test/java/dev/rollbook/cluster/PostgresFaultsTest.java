package dev.rollbook.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.play.commands.Announcements;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

/** A database that is set up oddly, sits behind a pooler, is held up or goes away. */
@Tag("postgres")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PostgresFaultsTest {

    @TempDir
    Path home;

    private Settings direct;
    private int port;
    private String database;

    @BeforeEach
    void makeADatabase() {
        direct = Postgres.newDatabase(home);
        URI address = URI.create(direct.databaseUrl().substring("jdbc:".length()));
        port = address.getPort();
        database = address.getPath().substring(1);
    }

    @Test
    void aNodeWhoseConnectionsGoSilentRecoversByItself() throws IOException {
        try (SilentProxy proxy = new SilentProxy(port);
                TestStore node = TestStore.with(at(proxy.port(), database + "?socketTimeout=3"))) {
            Player ash = node.player("ash");
            node.add(ash, "1");

            assertThatThrownBy(() -> node.get(Store.class).change(tx -> {
                        proxy.silenceOpenConnections();
                        tx.sql().update("DELETE FROM game_summaries");
                    }))
                    .isInstanceOf(StorageFailure.class);

            assertThat(node.add(ash, "2").number()).isEqualTo(2);
            assertThat(node.verifyAll().passed()).isTrue();
        }
    }

    @Test
    void neitherTheNodeNorTheServerWaitsForTheOtherForEver() {
        try (TestStore node = TestStore.with(direct)) {
            Store store = node.get(Store.class);

            assertThat(store.<Integer>scan(tx -> tx.sql().execute(Connection::getNetworkTimeout)))
                    .isEqualTo(120_000);
            assertThat(store.<Integer>writeInBulk(tx -> tx.sql().execute(Connection::getNetworkTimeout)))
                    .isEqualTo(600_000);
            assertThat(store.<Integer>write(tx -> tx.sql().execute(Connection::getNetworkTimeout)))
                    .isEqualTo(20_000);
            assertThat(store.<String>write(
                            tx -> tx.sql().queryForObject("SHOW idle_in_transaction_session_timeout", String.class)))
                    .isEqualTo("20s");
        }
    }

    @Test
    void aStricterDefaultIsolationFailsNoCommand() throws SQLException {
        execute("ALTER DATABASE " + database + " SET default_transaction_isolation TO 'repeatable read'");
        try (TestStore node = TestStore.with(direct)) {
            Player ash = node.player("ash");

            together(120, () -> node.add(ash, "1")).forEach(CompletableFuture::join);

            assertThat(node.count("games")).isEqualTo(120);
        }
    }

    @Test
    void movesGoOnWhileNewGamesWaitForTheirNumbers() throws SQLException {
        try (TestStore node = TestStore.with(direct);
                Connection holder = connect();
                Statement statement = holder.createStatement()) {
            Player ash = node.player("ash");
            long race = node.steppedRace(ash, "a,b", 9, null).number();
            holder.setAutoCommit(false);
            statement.execute("SELECT * FROM counters FOR UPDATE");
            var newGames = together(12, () -> node.add(ash, "1"));
            Waits.until(
                    "new games have waited for a second",
                    () -> node.count("pg_stat_activity"
                                    + " WHERE datname = current_database() AND wait_event_type = 'Lock'"
                                    + " AND query_start < now() - interval '1 second'")
                            > 0);

            assertThat(node.advance(ash, race, 1).stored().commands()).hasSize(2);

            assertThat(newGames).noneMatch(CompletableFuture::isDone);
            holder.rollback();
            newGames.forEach(CompletableFuture::join);
            assertThat(node.verifyAll().games()).isEqualTo(13);
        }
    }

    @Test
    void aDatabaseThatCannotHoldKoreanIsRefusedOnOpening() throws SQLException {
        execute("CREATE DATABASE " + database + "_latin ENCODING 'LATIN1' TEMPLATE template0");
        try (TestStore node = TestStore.with(at(port, database + "_latin"))) {
            Output output = TestShell.english(node).run("add", "1,2");

            assertThat(output.errors()).singleElement().asString().contains("LATIN1", "UTF8");
            assertThat(output.code()).isEqualTo(3);
        }
    }

    @Test
    void closingWaitsForAWriteInProgress() {
        try (TestStore node = TestStore.with(direct)) {
            Store store = node.get(Store.class);
            Thread closer = new Thread(store::close);

            store.change(tx -> {
                closer.start();
                Waits.until(
                        "closing waits or ends", () -> !closer.isAlive() || closer.getState() == Thread.State.WAITING);
                tx.sql().update("INSERT INTO preferences (name, choice) VALUES ('last', 'word')");
            });
        }
        try (TestStore node = TestStore.with(direct)) {
            assertThat(node.count("preferences WHERE name = 'last'")).isEqualTo(1);
        }
    }

    @Test
    void behindPgBouncerABackupIsOneMomentAndCommitsAreDurable() throws IOException, SQLException {
        execute("ALTER DATABASE " + database + " SET synchronous_commit TO off");
        try (PgBouncer pooler = new PgBouncer(home, port);
                TestStore node = TestStore.with(at(pooler.port(), database))) {
            Player ash = node.player("ash");
            together(30, () -> node.add(ash, "1")).forEach(CompletableFuture::join);
            Path file = home.resolve("backup.jsonl");

            for (int games = 30; games < 40; games++) {
                // The meter is called after the games are read, and before the counter is.
                Report report = node.get(Backups.class).backUp(file, true, (done, total) -> node.add(ash, "2"));

                assertThat(report.flaws()).isEmpty();
                assertThat(file).content().contains("{\"name\":\"game\",\"latest\":" + games + "}");
                assertThat(node.get(Store.class)
                                .<String>write(tx -> tx.sql().queryForObject("SHOW synchronous_commit", String.class)))
                        .isEqualTo("on");
            }
            node.get(Backups.class).restore(file, Meter.SILENT);
            assertThat(node.verifyAll()).returns(39L, Report::games).returns(0L, Report::failed);
        }
    }

    /** A pooler would hand the notifications to whoever has the listening session next, who never reads them. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nodesListenAndNotifyOnlyWithoutAPooler(boolean pooled) throws IOException, SQLException {
        try (PgBouncer pooler = new PgBouncer(home, port);
                Connection outsider = connect();
                Statement statement = outsider.createStatement()) {
            statement.execute("LISTEN rollbook");
            try (TestStore node = TestStore.with(pooled ? at(pooler.port(), database) : direct)) {
                Runnable stop = node.get(Announcements.class).subscribeToOtherNodes(game -> {});
                node.add(node.player("ash"), "1");

                Waits.until(
                        "the listener listens, or ends",
                        () -> pooled
                                ? Thread.getAllStackTraces().keySet().stream()
                                        .noneMatch(thread -> thread.getName().startsWith("listener-"))
                                : node.count(
                                                "pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN rollbook'")
                                        == 2);
                stop.run();
            }

            statement.execute("NOTIFY rollbook, 'last'");
            assertThat(outsider.unwrap(PGConnection.class).getNotifications()).hasSize(pooled ? 1 : 2);
        }
    }

    private static List<CompletableFuture<Object>> together(int count, Supplier<Object> work) {
        return Stream.generate(() -> CompletableFuture.supplyAsync(work, task -> new Thread(task).start()))
                .limit(count)
                .toList();
    }

    private Settings at(int otherPort, String path) {
        return new Settings(home, "jdbc:postgresql://127.0.0.1:" + otherPort + "/" + path, Postgres.USER, "");
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(direct.databaseUrl(), Postgres.USER, "");
    }
}

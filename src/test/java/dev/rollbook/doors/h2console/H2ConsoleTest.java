package dev.rollbook.doors.h2console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.store.PostgresBackend;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H2ConsoleTest {

    @TempDir
    static Path home;

    static TestStore store;
    static URI link;

    @BeforeAll
    static void open() {
        store = TestStore.with(TestStore.h2(home));
        store.race(store.player("포비"), "a,b", 2, "42");
        link = store.get(H2Console.class).open("test", () -> true, Language.EN);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void showsTheLiveDatabaseWhilePlayGoesOn() {
        ConsoleVisit visit = new ConsoleVisit(link);
        assertThat(visit.rows("SELECT name FROM players")).containsExactly("포비");
        store.player("<b>");
        assertThat(visit.rows("SELECT name FROM players ORDER BY name")).containsExactly("<b>", "포비");
        assertThat(visit.run("SELECT name FROM players")).doesNotContain("<b>");
    }

    @Test
    void startsOnceOnLoopback() {
        assertThat(store.get(H2Console.class).open("test", () -> true, Language.EN))
                .isEqualTo(link)
                .hasHost("127.0.0.1");
        assertThat(ConsoleVisit.get(link).headers().firstValue("Referrer-Policy"))
                .hasValue("no-referrer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE games SET seed = 'x'",
                "DELETE FROM events",
                "INSERT INTO preferences VALUES ('a', 'b')",
                "DROP TABLE race_cars",
                "CREATE TABLE notes (n INT)",
                "CREATE GLOBAL TEMPORARY TABLE notes (n INT)",
                "CREATE ALIAS root FOR 'java.lang.Math.sqrt'",
                "ALTER USER reader ADMIN TRUE",
                "SELECT FILE_READ('HOME/rollbook.lock')",
                "SELECT * FROM CSVREAD('HOME/rollbook.lock')",
                "SCRIPT TO 'HOME/script.sql'",
                "SET WRITE_DELAY 500",
                "@autocommit_false",
                "SET AUTOCOMMIT OFF",
                "BEGIN",
                "ROLLBACK",
                "PREPARE COMMIT foo",
                "SELECT * FROM counters FOR UPDATE",
                "select * from (select * from counters for/**/update)",
                "EXPLAIN ANALYZE SELECT * FROM counters FOR UPDATE",
                "EXECUTE IMMEDIATE 'PREPARE COMMIT foo'",
                "@loop 1 PREPARE COMMIT foo",
                "SET QUERY_TIMEOUT 0",
                "SHUTDOWN"
            })
    void refusesAllButReading(String sql) {
        assertThat(new ConsoleVisit(link).run(sql.replace("HOME", home.toString())))
                .containsPattern("Not enough rights|Admin rights are required");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/login.jsp", "/query.do", "/h2-console/", "/00000000000000000000000000000000/"})
    void givesNothingWithoutTheLink(String path) {
        assertThat(ConsoleVisit.get(link.resolve(path)).statusCode()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"login.do", "test.do", "admin.do", "adminLogin.do", "tools.jsp", "settingSave.do"})
    void hasNoPagesBeyondQueries(String page) {
        assertThat(new ConsoleVisit(link).page(page, "&user=sa").statusCode()).isEqualTo(404);
    }

    @Test
    void runsQueriesAndVariablesWithinATimeLimit() {
        ConsoleVisit visit = new ConsoleVisit(link);

        assertThat(visit.rows("-- mine\nSET @game = 1;\nSELECT 'a;b', @game, updated_at IS NULL FROM game_summaries;"))
                .containsExactly("a;b 1 FALSE");
        assertThat(visit.rows(
                        "SELECT setting_value FROM information_schema.settings WHERE setting_name = 'QUERY_TIMEOUT'"))
                .containsExactly("10000");
        assertThat(visit.run("SELECT nonsense")).contains("NONSENSE", "not found");
    }

    @Test
    void nothingInItWritesTheFileBesideAnUnfinishedWrite() {
        ConsoleVisit visit = new ConsoleVisit(link);
        store.get(Store.class).change(tx -> {
            tx.sql().update("UPDATE counters SET latest = latest");
            MVStore file = tx.sql()
                    .execute((Connection connection) -> ((SessionLocal)
                                    connection.unwrap(JdbcConnection.class).getSession())
                            .getDatabase()
                            .getStore()
                            .getMvStore());
            long version = file.getCurrentVersion();

            visit.page("tables.do", "");
            visit.run(
                    "@autocommit_false; SELECT * FROM counters FOR UPDATE; ROLLBACK; COMMIT; @transaction_isolation 8");
            visit.run("SELECT 1 / (id - id) FROM games; SELECT nonsense FROM games");
            visit.page("logout.do", "");

            assertThat(file.getCurrentVersion()).isEqualTo(version);
        });
    }

    @Test
    void doesNotStartTheProfiler() {
        assertThat(new ConsoleVisit(link).page("query.do", "&sql=@PROF_START").statusCode())
                .isEqualTo(404);
    }

    @Test
    void anOperatorsLinkStopsWithTheirToken() {
        Tokens tokens = store.get(Tokens.class);
        Token leaving = tokens.issueToOperator(Actor.inShell(), "leaving", TokenLimits.UNLIMITED, null)
                .token();
        Token staying = tokens.issueToOperator(Actor.inShell(), "staying", TokenLimits.UNLIMITED, null)
                .token();
        ConsoleVisit revoked = new ConsoleVisit(store.get(H2Console.class).open(leaving, Language.EN));
        ConsoleVisit other = new ConsoleVisit(store.get(H2Console.class).open(staying, Language.EN));
        assertThat(revoked.rows("SELECT seed FROM games")).containsExactly("42");

        tokens.revoke(Actor.inShell(), leaving.id());

        assertThat(revoked.page("query.do", "&sql=SELECT+seed+FROM+games").statusCode())
                .isEqualTo(404);
        assertThat(other.rows("SELECT seed FROM games")).containsExactly("42");
    }

    @Test
    void signsInTheReaderWhateverIsAskedFor() {
        ConsoleVisit visit = new ConsoleVisit(link);
        visit.run("SET PASSWORD 'changed'");
        visit.page("logout.do", "");
        visit.page("login.jsp", "&user=sa&password=");
        assertThat(visit.rows("SELECT CURRENT_USER")).containsExactly("READER");
    }

    @Test
    void refusesAnotherHostName() throws IOException {
        assertThat(statusLine("localhost")).contains("200");
        assertThat(statusLine("rebound.example")).contains("404");
    }

    @Test
    void closesItsPortAndLeavesTheStoreWhole(@TempDir Path other) {
        URI closed;
        try (TestStore first = TestStore.with(TestStore.h2(other))) {
            first.race(first.player("woni"), "a,b", 2, "42");
            closed = first.get(H2Console.class).open("test", () -> true, Language.EN);
            assertThat(new ConsoleVisit(closed).rows("SELECT COUNT(*) FROM games"))
                    .containsExactly("1");
        }
        assertThatThrownBy(() -> ConsoleVisit.get(closed)).hasCauseInstanceOf(ConnectException.class);
        try (TestStore second = TestStore.with(TestStore.h2(other))) {
            assertThat(new ConsoleVisit(second.get(H2Console.class).open("test", () -> true, Language.EN))
                            .rows("SELECT name FROM players"))
                    .containsExactly("woni");
        }
    }

    @Test
    void pointsToPsqlOnPostgres() {
        // Never connected to: the refusal comes first.
        var backend = new PostgresBackend("jdbc:postgresql:unused", null, null);
        try (TestStore shared = new TestStore(TestStore.h2(home), backend)) {
            assertThatThrownBy(() -> shared.get(H2Console.class).open("test", () -> true, Language.EN))
                    .isInstanceOfSatisfying(
                            Rejection.class,
                            refusal -> assertThat(Language.EN.text(refusal.reason()))
                                    .contains("psql"));
        }
    }

    private static String statusLine(String host) throws IOException {
        try (Socket socket = new Socket(link.getHost(), link.getPort())) {
            String request = "GET " + link.getPath() + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .findFirst()
                    .orElseThrow();
        }
    }
}

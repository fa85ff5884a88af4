package dev.rollbook.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.members.Actor;
import dev.rollbook.members.TestTokens;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Crowd;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Node;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Unpacked;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two {@code serve} processes on one PostgreSQL database, which share nothing else. */
@Tag("postgres")
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TwoNodesIT {

    private static final int ROUNDS = 10;

    @TempDir
    static Path serverFolder;

    @TempDir
    static Path homes;

    static DatabaseServer server;
    static Settings settings;
    static Node first;
    static Node second;
    static Http one;
    static Http two;
    static TestStore store;

    /** Both start at once, so both find the database empty. */
    @BeforeAll
    static void start() throws IOException, SQLException {
        server = new DatabaseServer(serverFolder);
        settings = server.newCarelessDatabase(homes.resolve("shell"));
        Unpacked jar = Unpacked.jar();
        first = new Node(arguments -> jar.process(withHome("first"), arguments));
        second = new Node(arguments -> jar.process(withHome("second"), arguments));
        one = first.http();
        two = second.http();
        store = TestStore.with(settings);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : new AutoCloseable[] {first, second, store, server}) {
            if (part != null) {
                part.close();
            }
        }
    }

    @Test
    void exactlyOneCommandWinsEachVersion() {
        String token = register("rival");
        Http.Answer latest = steppedRace(one.as(token));
        String advance = "/api/v1/races/" + latest.game() + "/advance";

        for (int round = 1; round <= ROUNDS; round++) {
            String body = "{'expectedVersion': " + latest.at("/version") + "}";
            List<Http.Answer> answers = atOnce(node -> node.as(token).post(advance, body));

            List<Http.Answer> won =
                    answers.stream().filter(answer -> answer.status() == 200).toList();
            assertThat(won).hasSize(1);
            assertThat(answers)
                    .filteredOn(answer -> answer.status() != 200)
                    .map(Http.Answer::problem)
                    .containsOnly("409 game.stale");
            latest = won.get(0);
        }

        assertThat(store.get(Games.class).record(latest.game()).commands()).hasSize(1 + ROUNDS);
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    @Test
    void aRetryOnTheOtherNodeTakesEffectOnce() {
        String token = register("retrier");
        long race = steppedRace(one.as(token)).game();
        long before = store.count("commands");

        for (int round = 1; round <= ROUNDS; round++) {
            assertAllAnsweredAlike(token, "move-" + round, "/api/v1/races/" + race + "/advance", "{}");
            assertAllAnsweredAlike(token, "game-" + round, "/api/v1/calculations", "{'input': '1,2'}");
        }

        assertThat(store.count("commands")).isEqualTo(before + 2 * ROUNDS);
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    @Test
    void aNameGoesToOnePlayer() {
        List<Http.Answer> answers = atOnce(node -> node.post("/api/v1/players", "{'name': 'twin'}"));

        assertThat(answers).map(Http.Answer::status).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @Test
    void aSignInAndAStreamOnOneNodeWorkWithPlayOnTheOther() {
        String token = register("watcher");
        Http.Answer signedIn = one.with("Cookie", "XSRF-TOKEN=same")
                .with("X-XSRF-TOKEN", "same")
                .post("/session", "{'token': '" + token + "'}");
        assertThat(browserAfter(signedIn, two).get("/api/v1/me").body()).contains("watcher");
        assertThat(browserAfter(two.get(first.signInPath()), one)
                        .get("/api/v1/admin/totals")
                        .status())
                .isEqualTo(200);

        Http.Answer race = steppedRace(two.as(token));
        String advance = "/api/v1/races/" + race.game() + "/advance";
        Iterator<String> stream = browserAfter(signedIn, one)
                .lines("/api/v1/games/" + race.game() + "/stream?after=" + race.at("/version"))
                .filter(line -> line.matches("(retry|id|event):.*"))
                .iterator();
        assertThat(stream.next()).startsWith("retry:");

        String version = two.as(token).post(advance, "{}").at("/version");
        assertThat(stream.next()).isEqualTo("id: " + version);

        String last =
                two.as(token).post(advance, "{'rounds': " + (ROUNDS - 1) + "}").at("/version");
        assertThat(stream).toIterable().hasSize(ROUNDS + 1).endsWith("id: " + last, "event: end");
    }

    @Test
    void aRebuildOnOneNodeDuringPlayOnTheOtherLeavesCorrectProjections() {
        Http admin = one.as(operatorToken());
        try (Crowd crowd = new Crowd(List.of(two), registerFour("rebuilt"), new Shown())) {
            for (int round = 0; round < 3; round++) {
                crowd.awaitCommands(10);
                store.sql("UPDATE game_summaries SET headline = 'stale'");
                store.sql("DELETE FROM race_cars WHERE game_id % 2 = 0");
                assertThat(store.verifyAll().passed()).isFalse();

                assertThat(admin.post("/api/v1/admin/rebuild", null).body()).contains("\"report\"");

                assertThat(store.verifyAll().flaws()).isEmpty();
            }
            assertThat(crowd.unanswered()).isZero();
        }
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    /** After the others, since a restore replaces the sign-in links too. */
    @Test
    @Order(Integer.MAX_VALUE - 1)
    void aBackupFromH2KeepsEverythingOnPostgres(@TempDir Path old) {
        Path backup = old.resolve("backup.jsonl");
        try (TestStore h2 = TestStore.with(TestStore.h2(old))) {
            Tokens.Registration jiwoo = TestTokens.register(h2, "지우");
            for (Player player : List.of(jiwoo.player(), h2.player("misty"), h2.player("Brock"))) {
                h2.race(player, "포비,woni,Jun", 5, null);
                h2.add(player, "1,2");
                h2.attackToTheEnd(player, h2.adventure(player, "forest", null).number());
            }
            long unfinished = h2.steppedRace(jiwoo.player(), "a,b", 3, null).number();
            TestShell.english(h2).run("backup", "--file", backup.toString()).succeeded();

            long numbersGiven = Math.max(unfinished, store.count("games"));

            shell("restore", "--file", backup.toString()).succeeded();

            assertThat(whatPlayersSee(store)).isEqualTo(whatPlayersSee(h2));
            assertThat(store.verifyAll().flaws()).isEmpty();
            String token = jiwoo.issued().secret();
            assertThat(one.as(token)
                            .post("/api/v1/races/" + unfinished + "/advance", "{}")
                            .game())
                    .isEqualTo(unfinished);
            assertThat(steppedRace(two.as(token)).game()).isEqualTo(numbersGiven + 1);
        }
    }

    @Test
    void h2ConsoleSaysWhatToUseInItsPlace() {
        Output output = TestShell.english(store).run("h2-console");

        assertThat(output.err()).hasLineCount(1).contains("psql or pgAdmin");
        assertThat(output.code()).isEqualTo(1);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aKilledNodeAndACrashedDatabaseLoseNoAcknowledgedCommand() {
        Shown shown = new Shown();
        try (Crowd crowd = new Crowd(List.of(one, two), registerFour("survivor"), shown)) {
            crowd.awaitCommands(50);
            assertThat(crowd.unanswered()).isZero();

            first.process().kill();
            crowd.awaitCommands(50);

            server.crash();
            server.start();
            crowd.awaitCommands(50);
        }

        Waits.until("the node is healthy", () -> two.get("/health").status() == 200);
        try (TestStore reopened = TestStore.with(settings)) {
            shown.assertAllIn(reopened);
        }
        assertThat(shell("verify", "--all").succeeded().out()).startsWith("Verified");
    }

    private static List<Object> whatPlayersSee(TestStore store) {
        TestShell shell = TestShell.english(store);
        Stream<String> answers = Stream.of("player list", "leaderboard race", "leaderboard pokemon")
                .map(command -> shell.pipe(command + " --json").succeeded().out());
        return List.of(
                answers.toList(),
                Shown.storedIn(store),
                store.get(Tokens.class).newest(null, null, 100).stream()
                        .map(token -> TokenView.of(token, Instant.now()))
                        .toList(),
                store.query("SELECT * FROM pokeball ORDER BY 1, 2"));
    }

    /** At the same moment, and once more when that is over. */
    private static void assertAllAnsweredAlike(String token, String key, String path, String body) {
        Function<Http, Http.Answer> request =
                node -> node.as(token).with("Idempotency-Key", key).post(path, body);
        List<Http.Answer> answers = new ArrayList<>(atOnce(request));
        answers.add(request.apply(two));

        assertThat(answers)
                .map(answer -> answer.game() + answer.body())
                .containsOnly(answers.get(0).game() + answers.get(0).body());
    }

    /** Sends the request to each node twice. */
    private static List<Http.Answer> atOnce(Function<Http, Http.Answer> request) {
        return Stream.of(one, two, one, two)
                .map(node -> CompletableFuture.supplyAsync(() -> request.apply(node), work -> new Thread(work).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private static Http.Answer steppedRace(Http player) {
        return player.post("/api/v1/races", "{'names': ['a', 'b'], 'rounds': " + ROUNDS + ", 'stepped': true}");
    }

    private static String register(String name) {
        return one.post("/api/v1/players", "{'name': '" + name + "'}").at("/token");
    }

    private static List<String> registerFour(String name) {
        return IntStream.range(0, 4).mapToObj(number -> register(name + number)).toList();
    }

    private static String operatorToken() {
        return store.get(Tokens.class)
                .issueToOperator(Actor.inShell(), "operator", TokenLimits.UNLIMITED, null)
                .secret();
    }

    private static Http browserAfter(Http.Answer answer, Http node) {
        String key = answer.header("Rollbook-Page-Keys");
        String cookie = answer.header("Set-Cookie")
                .lines()
                .filter(line -> line.matches("rollbook_(player|operator)=.*"))
                .map(line -> line.substring(0, line.indexOf(';')))
                .findFirst()
                .orElseThrow(() -> new AssertionError(answer));
        return node.with("Cookie", cookie).with("Rollbook-Page-Keys", key);
    }

    private static Output shell(String... arguments) {
        return Jar.finish(Unpacked.jar().process(settings, arguments), "");
    }

    private static Settings withHome(String name) {
        return new Settings(homes.resolve(name), settings.databaseUrl(), settings.databaseUser(), null);
    }
}

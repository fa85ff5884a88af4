package dev.rollbook.doors.web;

import static dev.rollbook.testing.SocketClient.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Members;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.SocketClient;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.Wire;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What takes a server of its own, or a wait for one of the server's time limits. */
@Tag("slow")
@Timeout(90)
class SocketLimitsTest {
    private final Site shared = Site.shared();
    private final Site.Member member = shared.member();
    private final long race =
            shared.store.steppedRace(member.player(), "a,b", 1000, null).number();

    @Test
    void clientsThatAreSilentOrDeafOrNeverFinishAMessageAllLoseTheirPlaces() {
        long large = shared.store
                .race(member.player(), SocketTest.cars(), 1000, "deaf")
                .number();
        Site.Member revoked = shared.member();
        try (Site site = shared.beside(Site.NO_LIMITS)) {
            Http http = site.stranger.as(member.token());
            SocketClient honest = SocketClient.of(http);
            SocketClient stranger = SocketClient.of(site.stranger);
            SocketClient unfinished = SocketClient.of(http);
            SocketClient idle = SocketClient.of(site.stranger.as(revoked.token()));
            SocketClient silent = SocketClient.deaf(http);
            Wire deaf = upgraded(http);
            unfinished.raw().sendText("{", false);
            for (int i = 0; i < 10; i++) {
                deaf.sendFrame(1, "{\"id\":1,\"watch\":" + large + "}");
            }
            shared.store
                    .get(Members.class)
                    .ban(Actor.inShell(), revoked.player().id(), null);

            assertThat(idle.closing()).isEqualTo("1008 auth.banned");
            assertThat(stranger.closing()).isEqualTo("1008 auth.required");
            assertThat(unfinished.closing()).isEqualTo("1008 request.timeout");
            Waits.until("the deaf one is dropped", () -> open(site) == 2);
            Waits.until("the silent one is dropped", () -> open(site) == 1);

            assertThat(deaf.readToTheEnd()).doesNotContain("\"end\":true");
            assertThat(honest.ask("'game':%d,'move':'advance'", race).has("game"))
                    .isTrue();
            silent.close();
        }
    }

    @Test
    void messagesAndRequestsShareOneAllowanceAndAFloodOfPingsIsDropped() {
        try (Site site = shared.beside(Map.of("ROLLBOOK_RATE_LIMIT", "5"));
                SocketClient socket = SocketClient.of(site.stranger.as(member.token()));
                Wire flood = upgraded(site.stranger.as(shared.member().token()))) {
            socket.send("bad").send("bad");
            socket.ask("");
            site.stranger.as(member.token()).get("/api/v1/me");

            JsonNode refused = socket.ask("'game':%d,'move':'advance'", race);

            assertThat(problem(refused)).isEqualTo("429 limit.requests");
            assertThat(refused.get("retryAfter").asInt()).isBetween(1, 13);
            assertThat(shared.store.get(Games.class).load(race).version()).isEqualTo(3);
            IntStream.range(0, 1000).forEach(ping -> flood.sendFrame(9, ""));
            Waits.until("the flood is dropped", () -> open(site) == 1);
        }
    }

    @Test
    void whatAMessageStoresIsChargedAndAPlayerWatchesOnlySoManyGames() {
        try (Site site = shared.beside(Map.of("ROLLBOOK_STORAGE_LIMIT", "1", "ROLLBOOK_WORK_LIMIT", "0"));
                SocketClient socket = SocketClient.of(site.stranger.as(member.token()))) {
            List<String> outcomes = IntStream.range(0, 4)
                    .mapToObj(i -> shared.store
                            .steppedRace(member.player(), SocketTest.cars(), 1000, null)
                            .number())
                    .map(game -> socket.ask("'game':%d,'move':'advance','arguments':{'rounds':1000}", game))
                    .map(answer -> answer.at("/problem/code").asString("stored"))
                    .toList();
            assertThat(outcomes).startsWith("stored").contains("limit.storage");

            List<String> watches = IntStream.rangeClosed(0, 256)
                    .mapToObj(i -> shared.store
                            .steppedRace(member.player(), "a,b", 1, null)
                            .number())
                    .map(game -> socket.ask("'watch':%d,'after':3", game)
                            .at("/problem/code")
                            .asString("watched"))
                    .toList();
            assertThat(watches.indexOf("limit.watches")).isEqualTo(256);
        }
    }

    @Test
    void manySocketsOfOnePlayerWaitForTheirTurnsAndAreAllAnsweredInOrder() {
        List<SocketClient> sockets =
                Stream.generate(() -> SocketClient.of(member.http())).limit(12).toList();
        for (int i = 0; i < 20; i++) {
            int id = i;
            sockets.forEach(socket -> socket.send("{'id':%d,'game':%d,'move':'advance'}".formatted(id, race)));
        }

        assertThat(sockets)
                .allSatisfy(socket -> assertThat(Stream.generate(
                                        () -> socket.next("game").get("id").asInt())
                                .limit(20))
                        .isSorted());
        assertThat(shared.store.get(Games.class).load(race).version()).isEqualTo(243);
        sockets.forEach(SocketClient::close);
    }

    @Test
    void aListedOriginNeedsATokenAndAStoppingServerSaysSo() {
        Site site = shared.beside(Map.of("ROLLBOOK_CORS_ORIGINS", "https://club.example"));
        Visitor browser = new Visitor();
        long game = browser.play(site);
        Http elsewhere = site.stranger
                .with("Origin", "https://club.example")
                .with("Cookie", "rollbook_player=" + browser.cookies.get("rollbook_player"));
        SocketClient byCookie = SocketClient.of(elsewhere, browser.pageKeys.toArray(String[]::new));
        SocketClient byToken = SocketClient.of(elsewhere).send("{'token':'" + member.token() + "'}");

        assertThat(problem(byCookie.ask("'game':%d,'move':'advance'", game))).isEqualTo("401 auth.required");
        assertThat(byToken.ask("'game':%d,'move':'advance'", race).has("game")).isTrue();
        site.close();
        assertThat(byToken.closing()).isEqualTo("1001 server.stopping");
    }

    @Test
    void aRestoreThatTakesAGameBackResetsItsWatch(@TempDir Path home) {
        try (Club club = new Club(home);
                Site site = new Site(club.store, Site.NO_LIMITS)) {
            Site.Member owner = site.member();
            long game = club.store.steppedRace(owner.player(), "a,b", 5, null).number();
            club.backUp();
            SocketClient socket = SocketClient.of(owner.http());
            socket.ask("'game':%d,'move':'advance'", game);
            socket.ask("'watch':%d,'after':4", game);

            club.restore();

            assertThat(socket.next("watch").toString()).isEqualTo("{\"watch\":" + game + ",\"reset\":true}");
            assertThat(socket.ask("'game':%d,'move':'advance'", game)
                            .at("/game/version")
                            .asInt())
                    .isEqualTo(4);
        }
    }

    @Test
    @Tag("postgres")
    void movesTurnsKeysAndBansCrossFromNodeToNode(@TempDir Path home) {
        Settings database = Postgres.newDatabase(home);
        try (TestStore here = TestStore.with(database);
                TestStore there = TestStore.with(database);
                Site one = new Site(here, Site.NO_LIMITS);
                Site two = new Site(there, Site.NO_LIMITS)) {
            Site.Member first = one.member();
            Site.Member second = two.member();
            long duel = new Tabletop(here).duel(first.player(), second.player());
            SocketClient mover = SocketClient.of(first.http());
            SocketClient other = SocketClient.of(second.http());
            assertThat(other.next("turn").get("turn").asLong()).isEqualTo(duel);
            int seen = other.ask("'game':%d,'move':'strike'", duel)
                    .at("/game/version")
                    .asInt();
            other.ask("'watch':%d,'after':%d", duel, seen);

            JsonNode moved = mover.ask("'game':%d,'move':'strike','key':'k'", duel);

            assertThat(other.next("watch").at("/events/0/version").asInt()).isEqualTo(seen + 1);
            assertThat(other.next("turn").get("turn").asLong()).isEqualTo(duel);
            assertThat(SocketClient.of(two.stranger.as(first.token()))
                            .ask("'game':%d,'move':'strike','key':'k'", duel)
                            .at("/game/receipt"))
                    .isEqualTo(moved.at("/game/receipt"));
            here.get(Members.class).ban(Actor.inShell(), second.player().id(), null);
            assertThat(other.closing()).isEqualTo("1008 auth.banned");
        }
    }

    private static Wire upgraded(Http client) {
        Wire wire = Wire.upgrading(client);
        assertThat(wire.outcome()).isEqualTo("101");
        return wire;
    }

    private static long open(Site site) {
        return site.server.bean("streams", Streams.class).count();
    }
}

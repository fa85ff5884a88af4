package dev.rollbook.doors.web;

import static dev.rollbook.testing.SocketClient.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Members;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.SocketClient;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.Waits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Timeout(60)
class SocketTest {
    private static final String RACE = "'start':{'type':'race','options':{'names':'a,b','rounds':2,'stepped':true}}";

    private final Site site = Site.shared();
    private final Site.Member member = site.member();
    private final SocketClient socket = SocketClient.of(member.http());
    private final long race =
            site.store.steppedRace(member.player(), "a,b", 2, null).number();

    @AfterEach
    void close() {
        socket.close();
    }

    @Test
    void anAnswerIsThatOfHttpWithoutTheTextAndAKeyHoldsAtBothDoors() {
        JsonNode started = socket.ask(RACE + ",'key':'s'").get("game");
        long game = started.get("game").asLong();
        JsonNode moved = socket.ask("'game':%d,'move':'advance','expectedVersion':3,'key':'m'", game)
                .get("game");

        Http.Answer start = member.http()
                .with("Idempotency-Key", "s")
                .post("/api/v1/games", "{'type':'race','options':{'rounds':2,'stepped':true,'names':'a,b'}}");
        Http.Answer move = member.http()
                .with("Idempotency-Key", "m")
                .post("/api/v1/games/" + game + "/moves", "{'move':'advance','expectedVersion':3}");

        assertThat(moved.get("version").asInt()).isEqualTo(4);
        assertThat(started).isEqualTo(((ObjectNode) start.json()).without("text"));
        assertThat(moved).isEqualTo(((ObjectNode) move.json()).without("text"));
        assertThat(problem(socket.ask("'game':%d,'move':'advance','key':'m'", game)))
                .isEqualTo("422 key.reused");
        assertThat(problem(socket.ask("'game':%d,'move':'advance','expectedVersion':3", game)))
                .isEqualTo("409 game.stale");
        assertThat(socket.ask("'game':%s,'move':'advance'", moved.get("id"))
                        .at("/game/status")
                        .asString())
                .isEqualTo("finished");
    }

    @Test
    void messagesSentAtOnceAreServedInOrder() {
        long game = site.store.steppedRace(member.player(), "a,b", 100, null).number();
        IntStream.range(3, 43)
                .forEach(version -> socket.send(
                        "{'id':'m','game':%d,'move':'advance','expectedVersion':%d}".formatted(game, version)));

        assertThat(Stream.generate(() -> socket.next("id").at("/game/version").asInt(0))
                        .limit(40))
                .containsExactlyElementsOf(IntStream.range(4, 44).boxed().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nonsense                                             | 400 request.json
            [1]                                                  | 400 request.json
            {'id':1,'id':2}                                      | 400 request.json
            {'id':1} {'id':2}                                    | 400 request.json
            {'game':GAME,'move':'advance'}                       | 400 request.missing
            {'id':1,'move':'advance'}                            | 400 request.missing
            {'id':1,'game':GAME}                                 | 400 request.missing
            {'id':1,'game':[1],'move':'advance'}                 | 400 request.field
            {'id':1,'game':'x','move':'advance'}                 | 400 request.parameter
            {'id':1,'game':GAME,'move':'advance','expected':3}   | 400 request.unknown-field
            {'id':1,'game':GAME,'move':'advance','key':''}       | 400 request.key
            {'id':1,'game':GAME,'move':'fly'}                    | 422 game.no-such-move
            {'id':1,'game':999999999,'move':'advance'}           | 404 game.unknown
            {'id':1,'start':{'type':'none'}}                     | 422 game.no-such-type
            {'id':1,'start':null}                                | 400 request.missing
            {'id':1,'start':{'type':'race'},'watch':GAME}        | 400 request.unknown-field
            {'id':1,'watch':GAME,'after':4}                      | 400 request.parameter
            {'id':1,'watch':GAME,'after':0.5}                    | 400 request.field
            {'token':'again'}                                    | 400 request.signed-in
            """)
    void aBadMessageIsToldWhyAndChangesNothing(String message, String expected) {
        assertThat(problem(socket.send(message.replace("GAME", "" + race)).next("problem")))
                .isEqualTo(expected);
        assertThat(socket.ask("'game':%d,'move':'advance'", race)
                        .at("/game/version")
                        .asInt())
                .isEqualTo(4);
    }

    @Test
    void aWatcherGetsWhatItMissedAndThenEachMoveToTheEnd() {
        assertThat(socket.ask("'watch':%d,'after':2", race).propertyNames()).containsExactly("id");
        assertThat(versions(socket.next("watch"))).containsExactly(3);
        site.store.advance(member.player(), race, 1);
        JsonNode fourth = socket.next("watch");
        assertThat(fourth.at("/events/0"))
                .isEqualTo(member.http()
                        .get("/api/v1/games/" + race + "/events")
                        .json()
                        .at("/items/3"));

        site.store.advance(member.player(), race, 1);
        JsonNode last = socket.next("watch");

        assertThat(versions(last)).containsExactly(5, 6);
        assertThat(last.get("end").asBoolean()).isTrue();
        socket.ask("'watch':%d,'after':6", race);
        assertThat(socket.next("watch").toString()).isEqualTo("{\"watch\":" + race + ",\"events\":[],\"end\":true}");
    }

    @Test
    void nothingOfAGameComesAfterUnwatch() {
        long other = site.store.steppedRace(member.player(), "a,b", 2, null).number();
        socket.ask("'watch':%d,'after':3", race);
        socket.ask("'watch':%d,'after':3", other);
        socket.ask("'unwatch':%d", race);

        site.store.advance(member.player(), race, 1);
        site.store.advance(member.player(), other, 1);

        assertThat(socket.next("watch").get("watch").asLong()).isEqualTo(other);
        socket.ask("");
        assertThat(socket.rest()).isEmpty();
    }

    @Test
    void aLongGameArrivesWholeAndInOrder() {
        Game<?, ?, ?> large = site.store.race(member.player(), cars(), 1000, "long");
        socket.ask("'watch':%d", large.number());
        List<Integer> versions = new ArrayList<>();
        JsonNode part;
        do {
            part = socket.next("watch");
            versions.addAll(versions(part));
        } while (!part.has("end"));

        assertThat(versions)
                .isEqualTo(IntStream.rangeClosed(1, large.version()).boxed().toList());
    }

    @Test
    void aMovesAnswerAndWhatThePageThenFetchesDoNotGrowWithTheGame() {
        long game =
                site.store.steppedRace(member.player(), cars(), 1000, "flat").number();

        List<Integer> early = bytesOfTheRoundAfter(9, game);
        List<Integer> late = bytesOfTheRoundAfter(989, game);

        assertThat(late.get(0)).isLessThan(2 * early.get(0));
        assertThat(late.get(1)).isLessThan(2 * early.get(1));
        assertThat(member.http()
                        .get("/games/" + game + "/timeline?have=9-1")
                        .json()
                        .get("frames"))
                .hasSize(1001);
    }

    private List<Integer> bytesOfTheRoundAfter(int rounds, long game) {
        site.store.advance(member.player(), game, rounds);
        String timeline = "/games/" + game + "/timeline";
        JsonNode before = member.http().get(timeline).json();
        JsonNode answer = socket.ask("'game':%d,'move':'advance'", game);
        JsonNode added = member.http()
                .get(timeline + "?have=" + before.get("mark").asString())
                .json();
        assertThat(Stream.concat(
                        before.get("frames")
                                .valueStream()
                                .limit(added.get("kept").asInt()),
                        added.get("frames").valueStream()))
                .containsExactlyElementsOf(member.http().get(timeline).json().get("frames"));
        return List.of(answer.toString().length(), added.toString().length());
    }

    @Test
    void aStrangerWatchesByALinkOnlyWhileItStandsAndCannotMove() {
        String link =
                member.http().post("/api/v1/games/" + race + "/share", null).at("/token");
        try (SocketClient stranger = SocketClient.of(site.stranger);
                SocketClient other = SocketClient.of(site.member().http())) {
            assertThat(problem(stranger.ask("'watch':%d", race))).isEqualTo("401 auth.required");
            assertThat(problem(stranger.ask("'game':%d,'move':'advance'", race)))
                    .isEqualTo("401 auth.required");
            assertThat(problem(other.ask("'watch':%d", race))).isEqualTo("403 game.not-yours");
            assertThat(problem(other.ask("'game':%d,'move':'advance'", race))).isEqualTo("403 game.not-yours");
            stranger.ask("'watch':%d,'link':'%s'", race, link);
            assertThat(versions(stranger.next("watch"))).containsExactly(1, 2, 3);

            member.http().send("DELETE", "/api/v1/games/" + race + "/share", null);
            site.store.advance(member.player(), race, 1);

            assertThat(problem(stranger.next("watch"))).isEqualTo("404 link.unknown");
        }
    }

    @Test
    void aPlayerHearsOfEachMatchThatWaitsForThemAndSeesNoSecretOfIt() {
        Tabletop table = new Tabletop(site.store);
        Site.Member rival = site.member();
        long waiting = table.duel(member.player(), rival.player());
        long done = table.duel(member.player(), rival.player());
        table.move(rival.player(), done, "strike", Map.of());

        try (SocketClient late = SocketClient.of(rival.http())) {
            assertThat(late.next("turn").get("turn").asLong()).isEqualTo(waiting);
            int seen = site.store.get(Games.class).load(waiting).version();
            late.ask("'watch':%d,'after':%d", waiting, seen);
            table.move(member.player(), done, "strike", Map.of());
            assertThat(late.next("turn").get("turn").asLong()).isEqualTo(done);

            JsonNode own = socket.ask("'game':%d,'move':'strike'", waiting).at("/game/events");

            assertThat(late.next("watch").get("events"))
                    .isNotEqualTo(own)
                    .isEqualTo(rival.http()
                            .get("/api/v1/games/" + waiting + "/events?cursor=" + seen)
                            .json()
                            .get("items"));
        }
    }

    @Test
    void aRevokedTokenAndABannedPlayerLoseTheirSocketsAtTheNextMessage() {
        Site.Member banned = site.member();
        try (SocketClient other = SocketClient.of(banned.http())) {
            Tokens tokens = site.store.get(Tokens.class);
            tokens.revoke(
                    Actor.inShell(),
                    tokens.check(member.token()).orElseThrow().token().id());
            site.store.get(Members.class).ban(Actor.inShell(), banned.player().id(), null);

            socket.raw().sendText("{\"id\":1,\"game\":" + race + ",\"move\":\"advance\"}", true);
            other.raw().sendText("{\"id\":1}", true);

            assertThat(problem(socket.next("problem"))).isEqualTo("401 auth.bad-token");
            assertThat(socket.closing()).isEqualTo("1008 auth.bad-token");
            assertThat(other.closing()).isEqualTo("1008 auth.banned");
            assertThat(site.store.get(Games.class).load(race).version()).isEqualTo(3);
            assertThat(SocketClient.handshake(member.http())).isEqualTo(401);
        }
    }

    @Test
    void theFirstMessageSignsInWithNoMoreThanTheTokenAllows() {
        String reading =
                member.http().post("/api/v1/me/tokens", "{'scope':'read'}").at("/token");
        try (SocketClient whole = SocketClient.of(site.stranger).send("{'token':'" + member.token() + "'}");
                SocketClient reader = SocketClient.of(site.stranger).send("{'token':'" + reading + "'}");
                SocketClient wrong = SocketClient.of(site.stranger).send("{'token':'rb_0'}")) {
            assertThat(reader.ask("'watch':%d", race).has("problem")).isFalse();
            assertThat(problem(reader.ask("'game':%d,'move':'advance'", race))).isEqualTo("403 auth.scope");
            assertThat(problem(reader.ask(RACE))).isEqualTo("403 auth.scope");
            assertThat(whole.ask("'game':%d,'move':'advance'", race)
                            .at("/game/version")
                            .asInt())
                    .isEqualTo(4);
            assertThat(wrong.closing()).isEqualTo("1008 auth.bad-token");
        }
    }

    @Test
    void cookiesSignInOnlyWithTheirPageKeyAndFromTheServersOwnPages() {
        Visitor browser = new Visitor();
        long game = browser.play(site);
        Http cookies = site.stranger.with(
                "Cookie",
                String.join(
                        "; ",
                        browser.cookies.entrySet().stream()
                                .map(Object::toString)
                                .toList()));
        Http own = cookies.with("Origin", site.stranger.server().toString());
        String[] keys = browser.pageKeys.toArray(String[]::new);
        String move = "'game':" + game + ",'move':'advance'";

        try (SocketClient noKey = SocketClient.of(own, "0".repeat(64));
                SocketClient noOrigin = SocketClient.of(cookies, keys);
                SocketClient page = SocketClient.of(own, keys)) {
            assertThat(problem(noKey.ask(move))).isEqualTo("401 auth.required");
            assertThat(problem(noKey.ask("'watch':%d", game))).isEqualTo("401 auth.required");
            assertThat(problem(noOrigin.ask(move))).isEqualTo("401 auth.required");
            assertThat(page.ask(move).at("/game/version").asInt()).isEqualTo(4);
        }
        assertThat(SocketClient.handshake(cookies.with("Origin", "http://127.0.0.1:1")))
                .isEqualTo(403);
        assertThat(SocketClient.handshake(cookies.with("Origin", "null"))).isEqualTo(403);
    }

    @Test
    void aMessagePastTheLimitOrNotOfTextClosesTheSocket() {
        assertThat(problem(socket.ask("'watch':%d,'link':'%s','after':9", race, "가".repeat(60_000))))
                .isEqualTo("400 request.parameter");
        socket.raw().sendText("x".repeat(70_000), true);

        assertThat(problem(socket.next("problem"))).isEqualTo("413 request.too-long");
        assertThat(socket.closing()).isEqualTo("1008 request.too-long");
        try (SocketClient binary = SocketClient.of(member.http())) {
            binary.raw().sendBinary(ByteBuffer.allocate(3), true);
            assertThat(binary.closing()).startsWith("1003");
        }
    }

    @Test
    void socketsShareAPlayersSixteenPlacesWithStreamsAndGiveThemBack() {
        List<SocketClient> more =
                Stream.generate(() -> SocketClient.of(member.http())).limit(15).toList();

        assertThat(SocketClient.handshake(member.http())).isEqualTo(429);
        assertThat(member.http().get("/api/v1/games/" + race + "/stream").problem())
                .isEqualTo("429 limit.streams");
        more.forEach(SocketClient::close);
        Waits.until("the places are free", () -> SocketClient.handshake(member.http()) == 101);
    }

    static String cars() {
        return String.join(",", IntStream.range(0, 100).mapToObj(i -> "c" + i).toList());
    }

    private static List<Integer> versions(JsonNode message) {
        return message.required("events")
                .valueStream()
                .map(event -> event.get("version").asInt())
                .toList();
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Sha256;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Http;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ApiTest {
    private final Site site = Site.shared();
    private final Site.Member member = site.member();
    private final Http http = member.http();

    @Test
    void registeringGivesATokenThatIsStoredOnlyAsAHash() {
        Http.Answer answer = site.stranger.post("/api/v1/players", "{'name': ' 지우 '}");

        assertThat(answer.status()).isEqualTo(201);
        assertThat(site.stranger.as(answer.at("/token")).get("/api/v1/me").at("/name"))
                .isEqualTo("지우");
        assertThat(site.store.query("SELECT * FROM tokens").toString())
                .contains(Sha256.of(answer.at("/token")))
                .doesNotContain(answer.at("/token").substring(3));
    }

    @Test
    void nobodyClaimsAPlayerByName() {
        site.store.player("\uD55C");

        assertThat(site.stranger
                        .post("/api/v1/players", "{'name': '\u1112\u1161\u11AB '}")
                        .problem())
                .isEqualTo("409 player.taken");
    }

    @Test
    void aSeededRaceIsTheSameSteppedOrNot() {
        Http.Answer whole = http.post("/api/v1/races", "{'names': ['pobi', 'woni', 'jun'], 'rounds': 2, 'seed': '42'}");
        long stepped = http.post(
                        "/api/v1/races", "{'names': 'pobi, woni，jun', 'rounds': '2', 'seed': 42, 'stepped': true}")
                .game();
        assertThat(http.get("/api/v1/me").at("/currentRace")).isEqualTo(String.valueOf(stepped));
        assertThat(http.post("/api/v1/races/" + stepped + "/advance", null).at("/round"))
                .isEqualTo("1");
        Http.Answer last = http.post("/api/v1/races/" + stepped + "/advance", "{'rounds': 5}");

        assertThat(whole.header("Location")).isEqualTo("/api/v1/games/" + whole.game());
        assertThat(whole.json().get("winners")).hasToString("[\"jun\"]");
        assertThat(last.json().get("cars")).isEqualTo(whole.json().get("cars"));
        assertThat(http.post("/api/v1/races/" + stepped + "/advance", null).problem())
                .isEqualTo("409 race.over");
    }

    @Test
    void aRefusedCalculationIsAProblemAndIsStored() {
        assertThat(http.post("/api/v1/calculations", "{'input': '//;\\n1;2;3'}").at("/sum"))
                .isEqualTo("6");

        Http.Answer refused =
                http.with("Accept-Language", "fr, ko;q=0.8").post("/api/v1/calculations", "{'input': '1,-2'}");

        assertThat(refused.problem()).isEqualTo("422 fault.negative");
        assertThat(refused.at("/detail")).startsWith("잘못된 입력입니다.\n2번째");
        assertThat(http.get("/api/v1/games/" + refused.at("/game")).at("/status"))
                .isEqualTo("rejected");
    }

    @Test
    void anAdventureBegunElsewhereIsPlayedToItsEnd() {
        long game = site.store.adventure(member.player(), "forest", "42").number();
        Http.Answer answer =
                http.post("/api/v1/adventures/" + game + "/battle", "{'weapon': 'Cannon', 'item': 'none'}");
        assertThat(answer.at("/battle/player/attack")).isEqualTo("7");
        while (answer.at("/status").equals("playing")) {
            answer = http.post("/api/v1/adventures/" + game + "/attack", null);
        }

        assertThat(answer.at("/status")).isEqualTo("cleared");
        assertThat(answer.at("/seed")).isEqualTo("42");
        assertThat(http.get("/api/v1/me/pokemon").json().get("items").findValuesAsString("kind"))
                .containsExactly("bulbasaur", "bulbasaur-villain", "pikachu-villain");
        assertThat(http.get("/api/v1/me/items?all=true").json().get("items")).hasSize(2);
        assertThat(site.member()
                        .http()
                        .get("/api/v1/me/pokemon?all=true")
                        .json()
                        .get("items"))
                .isEmpty();
    }

    @Test
    void aRetryGetsTheFirstAnswerAndAnotherRequestIsRefused() {
        String attack =
                "/api/v1/adventures/" + http.post("/api/v1/adventures", null).game() + "/attack";
        Http keyed = http.with("Idempotency-Key", "k1");
        Http.Answer first = keyed.post(attack, "{'expectedVersion':1}");
        int version = http.post(attack, null).json().get("version").asInt();

        assertThat(keyed.post(attack, "{ 'expectedVersion': 1 }\r\n").body()).isEqualTo(first.body());
        assertThat(keyed.post(attack, "{'expectedVersion':2}").problem()).isEqualTo("422 key.reused");
        assertThat(keyed.post(attack.replace("attack", "quit"), "{'expectedVersion':1}")
                        .problem())
                .isEqualTo("422 key.reused");
        assertThat(site.store.get(Games.class).load(first.game()).version()).isEqualTo(version);
    }

    @Test
    void ofManyAttacksOnOneVersionOneWins() {
        String attack =
                "/api/v1/adventures/" + http.post("/api/v1/adventures", null).game() + "/attack";

        List<Http.Answer> answers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> http.post(attack, "{'expectedVersion': 1}"), task -> new Thread(task).start()))
                .limit(8)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(answers.stream().filter(answer -> answer.status() != 200).map(Http.Answer::problem))
                .hasSize(7)
                .containsOnly("409 game.stale");
    }

    @Test
    void noAnswerHoldsTheSeedOfAnUnfinishedGame() {
        long game = http.post("/api/v1/adventures", null).game();
        String seed = site.store.get(Games.class).record(game).seed();
        String path = "/api/v1/games/" + game;
        List<Http.Answer> answers = new ArrayList<>();
        answers.add(http.post("/api/v1/adventures/" + game + "/attack", null));
        answers.add(http.post(path + "/resume", null));
        long fork = http.post(path + "/fork", "{'at': 1}").game();
        answers.add(http.post("/api/v1/adventures/" + fork + "/quit", null));
        Stream.of(
                        path,
                        path + "/events",
                        path + "/replay",
                        path + "/replay?to=0",
                        path + "/verify",
                        "/api/v1/games",
                        "/api/v1/games/" + fork + "/export")
                .map(http::get)
                .forEach(answers::add);

        assertThat(answers).allSatisfy(answer -> {
            assertThat(answer.status()).as(answer.body()).isEqualTo(200);
            assertThat(answer.body()).doesNotContain(seed);
        });
        assertThat(http.get(path + "/export").problem()).isEqualTo("409 game.unfinished");
        assertThat(http.post("/api/v1/adventures/" + game + "/quit", null).at("/seed"))
                .isEqualTo(seed);
        assertThat(http.get(path + "/export").body()).contains(seed);
    }

    @Test
    void followingNextVisitsEveryItemOnce() {
        List<String> games = Stream.generate(() -> site.store.race(member.player(), "a,b", 3, null))
                .limit(5)
                .map(game -> String.valueOf(game.number()))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(games);

        assertThat(walk(http, "/api/v1/games?type=RACE&limit=2", "game")).isEqualTo(games);
        assertThat(walk(http, "/api/v1/me/races?car=a&limit=5", "game")).isEqualTo(games);
        assertThat(walk(http, "/api/v1/games/" + games.get(0) + "/events?limit=3", "version"))
                .containsExactly("1", "2", "3", "4", "5", "6", "7");
        assertThat(walk(site.stranger, "/api/v1/standings/race?limit=1", "player"))
                .filteredOn(member.player().name()::equals)
                .hasSize(2);
        site.member("가 &?");
        assertThat(walk(site.operator, "/api/v1/admin/players?limit=3", "id"))
                .doesNotHaveDuplicates()
                .hasSize((int) site.store.count("players"));
        assertThat(walk(site.operator, "/api/v1/admin/tokens?limit=3", "id"))
                .doesNotHaveDuplicates()
                .hasSize((int) site.store.count("tokens"));
    }

    @Test
    void replayAndVerifyNameAnEditedRoll() {
        var race = site.store.race(member.player(), "pobi,woni,jun", 2, "42");
        String path = "/api/v1/games/" + race.number();
        assertThat(http.get(path + "/replay?to=1").at("/game/round")).isEqualTo("1");
        assertThat(http.get(path + "/verify?receipt=" + race.stored().receipt()).at("/verdict"))
                .isEqualTo("verified");
        assertThat(http.get(path + "/verify?receipt=" + "0".repeat(64)).at("/flaws/0/code"))
                .isEqualTo("audit.receipt");

        try (Site.Forgery forgery = site.forgeFirstRoll(race)) {
            assertThat(http.get(path + "/replay").at("/report/flaws/0/message")).contains(forgery.finding());
            assertThat(http.get(path + "/verify").at("/verdict")).isEqualTo("altered");
            assertThat(http.post(path + "/fork", "{'at': 1}").status()).isEqualTo(409);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            POST | /races        | {'names':'a,a','rounds':1}            | 422 car-name.duplicate
            POST | /races        | {'names':['a',null],'rounds':1}       | 422 car-name.empty
            POST | /races        | {'names':'a','rounds':2.5}            | 422 race.rounds
            POST | /races        | {'names':'a','rounds':99999999999999} | 422 race.rounds
            POST | /races        | {'names':'a'}                         | 400 request.missing
            POST | /races        | {'names':'a','round':1}               | 400 request.unknown-field
            POST | /races        | {'names':{},'rounds':1}               | 400 request.field
            POST | /races        | {'names':'a','rounds':1,'seed':''}    | 422 seed.length
            POST | /races        | {                                     | 400 request.json
            POST | /races        | null                                  | 400 request.json
            POST | /races        |                                       | 400 request.json
            POST | /adventures   | {'place':'moon'}                      | 422 unknown.place
            POST | /players      | {'name':'a\\u0000'}                   | 422 player-name.control
            GET  | /games/0      |                                       | 404 game.unknown
            GET  | /games/x      |                                       | 400 request.parameter
            GET  | /games?limit=201    |                                 | 400 request.limit
            GET  | /games?cursor=-1    |                                 | 400 request.parameter
            GET  | /games?status=won   |                                 | 400 request.parameter
            GET  | /me/races?car=%00   |                                 | 400 request.malformed
            GET  | /me/races?car=%ff   |                                 | 400 request.malformed
            GET  | /games;x      |                                       | 400 request.malformed
            GET  | /nothing      |                                       | 404 request.not-found
            PUT  | /games        |                                       | 405 request.method
            """)
    void badInputGetsACodeAndStoresNothing(String method, String path, String body, String problem) {
        long before = site.store.count("commands");

        assertThat(http.send(method, "/api/v1" + path, body).problem()).isEqualTo(problem);
        assertThat(site.store.count("commands")).isEqualTo(before);
    }

    @Test
    void bodiesAndAnswersAreAlwaysJson() {
        long before = site.store.count("commands");

        assertThat(http.with("Content-Type", "application/x-www-form-urlencoded")
                        .post("/api/v1/adventures", "{'place': 'ocean'}")
                        .problem())
                .isEqualTo("415 request.content-type");
        Http csv = http.with("Content-Type", "text/csv");
        assertThat(csv.post("/api/v1/adventures", "a").body()).contains("Content-Type: application/json");
        assertThat(csv.post("/api/v1/draw-lists", "a").body()).contains("Content-Type: application/octet-stream");
        assertThat(site.store.count("commands")).isEqualTo(before);
        assertThat(http.with("Accept", "text/xml")
                        .post("/api/v1/adventures", null)
                        .at("/place"))
                .isEqualTo("forest");
    }

    @Test
    void theDescriptionIsPublicAndEveryReferenceInItResolves() {
        JsonNode description = site.stranger.get("/v3/api-docs").json();

        assertThat(description.findValuesAsString("$ref"))
                .contains(
                        "#/components/schemas/Problem",
                        "#/components/schemas/AdventureView",
                        "#/components/schemas/RankedCar")
                .allSatisfy(reference -> assertThat(
                                description.at(reference.substring(1)).isObject())
                        .as(reference)
                        .isTrue());
        assertThat(description
                        .get("paths")
                        .get("/api/v1/adventures/{game}/attack")
                        .at("/post/parameters")
                        .findValuesAsString("name"))
                .containsExactly("game", "Idempotency-Key");
    }

    private static List<String> walk(Http client, String path, String field) {
        List<String> values = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            JsonNode page = client.get(path + "&cursor=" + cursor).json();
            page.get("items").forEach(item -> values.add(item.get(field).asString()));
            cursor = page.get("next").stringValue(null);
        }
        return values;
    }
}

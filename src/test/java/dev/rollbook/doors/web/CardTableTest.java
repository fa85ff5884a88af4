package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.SocketClient;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Games of a plug-in with hands, typed moves and players who leave. Every game has to verify at the end. */
@Timeout(60)
class CardTableTest {
    private static Club club;
    private static Site site;

    private long game;

    @BeforeAll
    static void open(@TempDir Path home) {
        PlugIns.installTestGames(home, "hoard", "riddle");
        club = new Club(home);
        site = new Site(club.store, Site.NO_LIMITS);
    }

    @AfterAll
    static void close() {
        site.close();
        try (Club closing = club) {
            assertThat(closing.store.verifyAll().flaws()).isEmpty();
        }
    }

    @Test
    void thoseWhoDropOutArePlacedLastAndCanNeitherEndTheMatchNorWinIt() {
        game = club.hoard(4, Map.of("turns", 8));
        take(1, 9);
        take(2, 9);
        take(3, 1);
        take(4, 5);
        club.table.move(club.member(1), game, "resign", Map.of());
        club.letTheDeadlinePass(game);
        assertThatThrownBy(() -> club.table.move(club.member(1), game, "resign", Map.of()))
                .isInstanceOfSatisfying(
                        Rejection.class, e -> assertThat(e.reason().code()).isEqualTo("match.out"));
        take(3, 1);
        take(4, 0);

        assertThat(result()).isEqualTo("played [4] [[4],[3],[2],[1]]");
        assertThat(TestShell.english(club.store).run("replay", "" + game).out()).contains("member-3 takes 1.");
        assertThat(shown().findValuesAsString("out")).startsWith("resigned", "late");
        JsonNode standings = site.stranger.get("/api/v1/standings/hoard").json();
        assertThat(standings.findValuesAsString("player"))
                .contains(club.member(4).name());
    }

    @Test
    void aGameThatSaysNothingEndsButOnlyThoseStillInWin() {
        game = club.hoard(4, Map.of("leaving", "end-match"));
        club.table.move(club.member(1), game, "fold", Map.of());
        club.table.move(club.member(3), game, "resign", Map.of());

        assertThat(result()).isEqualTo("resigned [2,4] [[2,4],[3],[1]]");
    }

    @Test
    void aLateSeatPassesTwiceAndIsOutTheThirdTime() {
        game = club.hoard(2, Map.of("leaving", "pass", "seats", 2));
        for (int miss = 1; miss <= 2; miss++) {
            club.letTheDeadlinePass(game);
            take(2, 0);
        }
        assertThat(club.table.events(game, "TurnMissed")).isEqualTo(2);
        club.letTheDeadlinePass(game);

        assertThat(result()).isEqualTo("deserted [2] [[2],[1]]");
    }

    @Test
    void theBotPlaysOnForASeatThatCannotWin() {
        game = club.hoard(2, Map.of("leaving", "bot-plays-on", "seats", 2, "turns", 4));
        take(1, 9);
        club.table.move(club.member(1), game, "resign", Map.of());
        take(2, 0);
        take(2, 0);

        assertThat(club.export(game)).contains("StandIn");
        assertThat(result()).isEqualTo("played [2] [[2],[1]]");
    }

    @Test
    void aBankRunsOnlyInItsSeatsTurnsAndNotWhileTheServerIsAway() {
        game = club.hoard(2, Map.of("seats", 2, "bankSeconds", 70, "leaving", "end-match"));
        club.pass(Duration.ofSeconds(50));
        take(1, 1);
        club.pass(Duration.ofSeconds(5));
        take(2, 1);
        club.stopTheServer(game, Duration.ofHours(1));

        assertThat(shown().findValuesAsString("bankMillis")).containsExactly("20000", "65000");
        assertThat(club.table.match(game).deadline())
                .isEqualTo(club.store.get(TestClock.class).instant().plusSeconds(20));
        club.letTheDeadlinePass(game);
        assertThat(result()).isEqualTo("timeout [2] [[2],[1]]");
    }

    @Test
    void botsFillTheirSeatsAndTheMatchIsUnranked() {
        game = club.hoard(1, Map.of("bots", 3, "turns", 4));
        take(1, 9);

        assertThat(shown().findValuesAsString("bot")).containsExactly("false", "true", "true", "true");
        assertThat(shown().get("ranked").asBoolean()).isFalse();
        assertThat(result()).startsWith("played [1");
    }

    @Test
    void aHandIsInNothingThatAnotherSeatOrASpectatorCanGet() {
        List<Http> seats = Stream.generate(() -> site.member().http()).limit(3).toList();
        Http.Answer opened = seats.get(0).post("/api/v1/games", "{'type':'hoard','options':{'seats':3,'turns':4}}");
        game = opened.game();
        String path = "/api/v1/games/" + game;
        String link = "?link=" + opened.at("/invite");
        try (SocketClient socket = SocketClient.of(seats.get(1))) {
            seats.forEach(seat -> seat.post(path + "/join", "{'invite':'" + opened.at("/invite") + "'}")
                    .game());
            List<String> heard = new ArrayList<>(
                    List.of(socket.ask("'watch':%d,'after':0", game).toString()));
            heard.add(seats.get(0)
                    .post(path + "/moves", "{'move':'take','arguments':{'coins':1}}")
                    .at("/version"));
            heard.add(socket.ask(
                            "'game':%d,'move':'say','arguments':{'word':'peek','colour':'red','flags':['red']}", game)
                    .toString());
            assertThat(heard.get(2)).contains("No peeking at", "hand2x");
            heard.add(socket.ask("'game':%d,'move':'take','arguments':{'coins':1}", game)
                    .toString());
            socket.rest().forEach(message -> heard.add(message.toString()));
            assertThat(hands(heard.toString())).containsExactly("hand2x");
        }

        assertThat(hands(allFor(seats.get(1), ""))).containsExactly("hand2x");
        assertThat(hands(seats.get(1)
                        .get("/games/" + game + "/timeline")
                        .json()
                        .at("/frames/1/situation")
                        .toString()))
                .containsExactly("hand2x");
        assertThat(hands(allFor(site.stranger, link))).isEmpty();
        seats.get(2).post(path + "/moves", "{'move':'resign'}").game();
        assertThat(hands(allFor(seats.get(2), ""))).containsExactly("hand3x");
        seats.get(0).post(path + "/moves", "{'move':'resign'}").game();
        assertThat(hands(allFor(site.stranger, link))).containsExactly("hand1x", "hand2x", "hand3x");
    }

    @Test
    void typedMovesAreDescribedCheckedAndAskedFor() {
        Http player = site.member().http();
        game = player.post("/api/v1/games", "{'type':'hoard','options':{'bots':1}}")
                .game();
        String moves = "/api/v1/games/" + game + "/moves";
        Http.Answer joined = player.post("/api/v1/games/" + game + "/join", "{}");
        assertThat(joined.json().at("/moves/1/fields").findValuesAsString("kind"))
                .containsExactly("text", "one-of", "some-of");
        assertThat(joined.body()).doesNotContain("sample", "unseen");

        String say = "{'move':'say','arguments':{'word':'%s','colour':'red','flags':%s}}";
        assertThat(player.post(moves, say.formatted("x", "['red']")).problem()).isEqualTo("422 given.length");
        assertThat(player.post(moves, say.formatted("hi", "['red','green','blue']"))
                        .problem())
                .isEqualTo("422 given.count");
        assertThat(player.post(moves, "{'move':'take','arguments':{'coins':10}}")
                        .problem())
                .isEqualTo("422 given.number");
        assertThat(player.post(moves, say.formatted("안녕", "['blue']")).at("/text"))
                .isNotEmpty();

        club.store.get(Preferences.class).set("player", club.member(1).name());
        game = club.hoard(1, Map.of("bots", 1, "turns", 2));
        Output played = TestShell.english(club.store)
                .answer("2\nx\nred\nblue\n2\nhello\nred\nblue, green\n", "game", "play", "" + game);
        assertThat(played.succeeded().out()).contains("word hello, colour red, flags [blue, green]", "hand1x");
    }

    @Test
    void aDaysPuzzleIsTheSameForAllCountsOnceAndStaysClosedUntilTheDayEnds() {
        Http first = site.member().http();
        Http second = site.member().http();
        Http.Answer started = first.post("/api/v1/games", "{'type':'riddle'}");
        game = started.game();
        String path = "/api/v1/games/" + game;
        String answer = club.export(game).replaceFirst("(?s).*value\\\\\":(\\d+).*", "$1");
        String seed = club.store.get(Games.class).record(game).seed();
        String guess = "{'move':'guess','arguments':{'number':%s}}";

        assertThat(second.post("/api/v1/games", "{'type':'riddle'}").at("/commitment"))
                .isEqualTo(started.at("/commitment"));
        assertThat(first.post("/api/v1/games", "{'type':'riddle'}").problem()).isEqualTo("409 daily.unfinished");
        assertThat(first.post(path + "/fork", "{'at':0}").problem()).isEqualTo("409 daily.withheld");
        assertThat(first.post(path + "/moves", guess.formatted(1)).at("/ranked"))
                .isEqualTo("true");
        assertThat(allFor(first, "")).doesNotContain(answer, seed);
        assertThat(first.get(path + "/export").problem()).isEqualTo("409 daily.withheld");
        assertThat(first.post(path + "/share", null).problem()).isEqualTo("409 daily.withheld");

        long again = first.post("/api/v1/games", "{'type':'riddle'}").game();
        Http.Answer solved = first.post("/api/v1/games/" + again + "/moves", guess.formatted(answer));
        assertThat(List.of(solved.at("/state/right"), solved.at("/ranked"), solved.at("/origin")))
                .containsExactly("true", "false", "repeated");

        club.pass(Duration.ofDays(1));
        assertThat(first.get(path).body()).contains(answer, seed);
        assertThat(first.get(path + "/export").status()).isEqualTo(200);
        Http.Answer next = first.post("/api/v1/games", "{'type':'riddle'}");
        assertThat(next.at("/commitment")).isNotEqualTo(started.at("/commitment"));
        assertThat(next.at("/origin")).isEqualTo("played");
    }

    /** Every answer, page and stream about the game that this client can get. */
    private String allFor(Http client, String link) {
        String api = "/api/v1/games/" + game;
        StringBuilder all =
                new StringBuilder(client.post("/api/v1/me/export", null).body());
        for (String path :
                List.of(api, api + "/events", api + "/replay", api + "/verify", "/games/" + game + "/timeline")) {
            Http.Answer answer = client.get(path + link);
            assertThat(answer.status()).as(path).isEqualTo(200);
            all.append(answer.body());
        }
        for (String path :
                List.of(api + "/export", "/games/" + game, "/matches/" + game, "/api/v1/games", "/", "/lobby")) {
            all.append(client.get(path + link).body());
        }
        String last = "id:" + club.store.get(Games.class).record(game).version();
        try (Stream<String> lines = client.with("Last-Event-ID", "0").lines(api + "/stream" + link)) {
            String streamed =
                    lines.takeWhile(line -> !line.replace(" ", "").equals(last)).collect(Collectors.joining());
            assertThat(streamed).containsPattern("Dealt|Posed");
            return all + streamed;
        }
    }

    private static List<String> hands(String text) {
        return Pattern.compile("hand\\dx")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .distinct()
                .sorted()
                .toList();
    }

    private void take(int seat, int coins) {
        club.table.move(club.member(seat), game, "take", Map.of("coins", coins));
    }

    private JsonNode shown() {
        return site.operator.get("/api/v1/games/" + game).json();
    }

    private String result() {
        return shown().get("ending").asString() + " " + shown().get("winners") + " " + shown().get("places");
    }
}

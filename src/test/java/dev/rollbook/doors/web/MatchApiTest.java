package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.play.table.Seat;
import dev.rollbook.record.journal.Chain;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.testing.Http;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchApiTest {

    private static final String TEAM =
            "{'move':'line-up','arguments':{'team':[{'pokemon':'pikachu','weapon':'cannon'},{'pokemon':'bulbasaur','weapon':'trident'},{'pokemon':'charmander','weapon':'twin-swords'}]}}";

    private final Site site = Site.shared();
    private final Http host = site.member().http();
    private final Http guest = site.member().http();
    private final Http outsider = site.member().http();
    private long number;
    private String game;
    private String invite;

    @Test
    void badInputIsRefusedAndChangesNothing() {
        assertThat(host.post("/api/v1/games", "{'type':'duel','options':{'turnSeconds':1}}")
                        .problem())
                .isEqualTo("422 given.number");
        assertThat(host.post("/api/v1/games", "{'type':'derby','options':{'round':3}}")
                        .problem())
                .isEqualTo("422 given.unknown");
        assertThat(host.post("/api/v1/games", "{'type':'derby','options':{'closesAt':'2020-01-01'}}")
                        .problem())
                .isEqualTo("422 match.closes-in-past");
        open("duel");
        String withdrawn = invite;
        host.send("DELETE", game + "/invite", null);
        invite = host.post(game + "/invite", null).at("/token");

        refused(guest, "/join", "{'invite':'" + withdrawn + "'}", "403 match.bad-invite");
        refused(
                guest,
                "/join",
                "{'invite':'" + host.post(game + "/share", null).at("/token") + "'}",
                "403 match.bad-invite");
        refused(guest, "/join", "{'invite':'" + invite + "','pledge':'abc'}", "422 match.bad-pledge");
        join(guest, "g");
        refused(guest, "/join", "{'invite':'" + invite + "'}", "409 match.joined");
        refused(guest, "/close", null, "403 match.host-only");
        refused(guest, "/reveal", "{'secret':'g'}", "409 match.is-open");
        join(host, "h");
        refused(outsider, "/join", "{'invite':'" + invite + "'}", "409 match.full");
        refused(host, "/cancel", null, "409 match.is-revealing");
        refused(guest, "/leave", null, "409 match.is-revealing");
        refused(guest, "/moves", TEAM, "409 match.is-revealing");
        refused(guest, "/reveal", "{'secret':'h'}", "422 match.wrong-secret");
        reveal();
        refused(guest, "/moves", "{'move':'strike'}", "409 duel.line-up-first");
        refused(guest, "/moves", TEAM.replace("trident", "cannon"), "422 duel.team");
        refused(outsider, "/moves", TEAM, "403 game.not-yours");
        lineUp();
        refused(guest, "/moves", "{'move':'strike','arguments':{'seat':2}}", "422 given.unknown");
        refused(guest, "/moves", "{'move':'strike','arguments':{'turn':2}}", "409 duel.other-turn");
        guest.post(game + "/moves", "{'move':'guard','arguments':{'item':'snowball'}}")
                .game();
        refused(guest, "/moves", "{'move':'strike'}", "409 match.not-your-turn");
        host.post(game + "/moves", "{'move':'guard'}").game();
        refused(guest, "/moves", "{'move':'strike','arguments':{'item':'snowball'}}", "409 duel.item-spent");
        refused(guest, "/fork", "{'at':0}", "422 fork.no-steps");
    }

    /** Whatever is chosen, each answer is the same but for its hashes and times. */
    @Test
    void aHiddenChoiceIsInNoAnswerAndCannotBeFoundFromTheReceipt() {
        assertThat(seenAfterChoosing("{'move':'smash','arguments':{'item':'snowball'}}"))
                .zipSatisfy(
                        seenAfterChoosing("{'move':'guard'}"),
                        (one, other) -> assertThat(one.split(",")).containsExactly(other.split(",")));

        StoredGame stored = site.store.get(Games.class).record(number);
        StoredCommand last = stored.latestCommand();
        String before = stored.commands().get(last.index() - 2).hash();
        String salt = Json.MAPPER.readTree(last.payload()).get("salt").asString();
        List<StoredEvent> events = stored.events().subList(stored.version() - 1, stored.version());
        BiFunction<String, String, String> receiptOf = (move, guessedSalt) -> Chain.next(
                before,
                last.index(),
                last.type(),
                last.payload().replace("guard", move).replace(salt, guessedSalt),
                last.time(),
                events.stream()
                        .map(event -> new StoredEvent(
                                event.version(),
                                event.command(),
                                event.type(),
                                1,
                                event.payload().replace("guard", move)))
                        .toList());

        assertThat(receiptOf.apply("guard", salt)).isEqualTo(host.get(game).at("/receipt"));
        assertThat(Stream.of("strike", "guard", "smash").map(move -> receiptOf.apply(move, "")))
                .doesNotContain(stored.receipt());
        assertThat(salt)
                .hasSize(64)
                .isNotEqualTo(Json.MAPPER
                        .readTree(stored.commands().get(last.index() - 2).payload())
                        .get("salt")
                        .asString());
    }

    @Test
    void theOpponentsMoveMakesNoMoveStaleAndALostAnswerNoSecondMove() {
        startDuel();
        String seen = "{'move':'strike','expectedVersion':" + host.get(game).at("/version") + "}";
        guest.post(game + "/moves", "{'move':'guard'}").game();

        Http.Answer first = host.with("Idempotency-Key", "k").post(game + "/moves", seen);

        assertThat(first.at("/state/turn")).isEqualTo("1");
        assertThat(host.with("Idempotency-Key", "k").post(game + "/moves", seen).at("/receipt"))
                .isEqualTo(first.at("/receipt"));
        refused(host, "/moves", seen, "409 game.stale");
        assertThat(guest.post(game + "/moves", "{'move':'resign'}")
                        .json()
                        .get("winners")
                        .toString())
                .isEqualTo("[2]");
        assertThat(guest.get(game + "/export").body()).contains("\"format\":3", "\\\"secret\\\":\\\"h\\\"");
    }

    @Test
    void aLinkShowsOneGameToAnyoneUntilItIsWithdrawn() {
        long race = host.post("/api/v1/races", "{'names':'a,b','rounds':2,'stepped':true}")
                .game();
        long other = host.post("/api/v1/calculations", "{'input':'1'}").game();
        game = "/api/v1/games/" + race;
        Http.Answer shared = host.post(game + "/share", null);
        String link = "?link=" + shared.at("/token");

        assertThat(shared.at("/url")).isEqualTo(host.server() + "/watch/" + shared.at("/token"));
        assertThat(site.stranger.get(game + link).json().get("moves")).isEmpty();
        assertThat(site.stranger.get(game).problem()).isEqualTo("401 auth.required");
        assertThat(site.stranger.get("/api/v1/games/" + other + link).problem()).isEqualTo("404 link.unknown");
        assertThat(outsider.post(game + "/fork" + link, "{'at':0}").problem())
                .isEqualTo("400 request.unknown-parameter");
        assertThat(outsider.post(game + "/fork", "{'at':0}").problem()).isEqualTo("403 game.not-yours");
        host.send("DELETE", game + "/share", null);
        assertThat(site.stranger.get(game + link).problem()).isEqualTo("404 link.unknown");
    }

    @Test
    void theLobbyHasListedMatchesAndTheHostCanSendAPlayerAway() {
        open("derby");
        long listed = host.post("/api/v1/games", "{'type':'derby','options':{'listed':true}}")
                .game();
        join(guest, "g");

        assertThat(site.stranger.get("/api/v1/lobby").json().findValuesAsString("game"))
                .contains("" + listed)
                .doesNotContain("" + number);
        assertThat(guest.get("/api/v1/lobby").json().findValuesAsString("game")).startsWith("" + number);
        assertThat(host.post(game + "/leave", "{'seat':1}").json().get("seats")).isEmpty();
        assertThat(guest.get(game).problem()).isEqualTo("403 game.not-yours");
        refused(guest, "/join", "{'invite':'" + invite + "'}", "409 match.removed");
        assertThat(host.post(game + "/close", null).at("/ending")).isEqualTo("too-few");
    }

    private List<String> seenAfterChoosing(String choice) {
        startDuel();
        guest.post(game + "/moves", choice).game();
        List<String> seen = new ArrayList<>();
        for (Http viewer : List.of(host, site.stranger, site.operator)) {
            for (String route : List.of(
                    game,
                    game + "/events",
                    game + "/replay",
                    game + "/replay?to=0",
                    game + "/verify",
                    game + "/export",
                    "/games/" + number + "/timeline",
                    "/api/v1/games/" + number + "/events?cursor=14")) {
                seen.add(viewer.get(route + (route.contains("?") ? "&" : "?") + "link=" + invite)
                        .body());
            }
            try (Stream<String> stream = viewer.lines(game + "/stream?link=" + invite)) {
                seen.add(stream.filter(line -> line.contains("\"Chose\""))
                        .findFirst()
                        .orElseThrow());
            }
        }
        seen.add(host.post(game + "/moves", "{'move':'strike','arguments':{'turn':9}}")
                .body());
        return seen.stream()
                .map(answer -> answer.replaceAll(
                        "[0-9a-f-]{32,}|\\d{4}-\\d\\d-\\d\\dT[0-9:.]+Z|(?<=\"game\":|\"next\":\"|[Gg]ame |games/)\\d+",
                        "…"))
                .toList();
    }

    private void open(String type) {
        Http.Answer opened = host.post("/api/v1/games", "{'type':'" + type + "'}");
        number = opened.game();
        game = "/api/v1/games/" + number;
        invite = opened.at("/invite");
    }

    private void join(Http player, String secret) {
        player.post(game + "/join", "{'invite':'" + invite + "','pledge':'" + Seat.pledgeOf(secret) + "'}")
                .game();
    }

    private void reveal() {
        guest.post(game + "/reveal", "{'secret':'g'}").game();
        host.post(game + "/reveal", "{'secret':'h'}").game();
    }

    private void lineUp() {
        guest.post(game + "/moves", TEAM).game();
        host.post(game + "/moves", TEAM).game();
    }

    private void startDuel() {
        open("duel");
        join(guest, "g");
        join(host, "h");
        reveal();
        lineUp();
    }

    private void refused(Http caller, String route, String body, String problem) {
        String receipt = host.get(game).at("/receipt");

        assertThat(caller.post(game + route, body).problem()).isEqualTo(problem);
        assertThat(host.get(game).at("/receipt")).isEqualTo(receipt);
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.web.limits.Limits;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.Wire;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What one client can hold, on a server with tight limits. Each test names an address of its own in the header. */
@Timeout(120)
class LimitsTest {
    private static final String JSON = "Content-Type: application/json";
    private static Site tight;

    private final Site site = Site.shared();

    @BeforeAll
    static void start() {
        tight = Site.shared()
                .beside(Map.of(
                        "ROLLBOOK_TRUST_PROXY", "true",
                        "ROLLBOOK_PROXY_COUNT", "2",
                        "ROLLBOOK_STORAGE_LIMIT", "1",
                        "ROLLBOOK_WORK_LIMIT", "2",
                        "ROLLBOOK_STREAM_LIMIT", "3",
                        "ROLLBOOK_BODY_SECONDS", "2"));
        // Loads classes at the operator's expense, who is not charged for work.
        tight.operator.get("/api/v1/admin/totals");
    }

    @AfterAll
    static void stop() {
        tight.close();
    }

    @Test
    void aBodyThatDoesNotComeInTimeGets408AndLosesItsConnection() {
        try (Wire wire = Wire.asking(from("192.0.2.10"), "POST /api/v1/players", JSON, "Content-Length: 100")) {
            assertThat(wire.send("{").outcome()).isEqualTo("408 request.timeout");
            assertThat(wire.readToTheEnd()).isEmpty();
        }
    }

    @Test
    void aBodyThatComesLateIsStillCheckedForCsrf() {
        Http browser = site.withCookie("player", site.member().token());
        try (Wire wire = Wire.asking(browser, "POST /api/v1/adventures", JSON, "Content-Length: 2")) {
            Waits.until(
                    "it waits", () -> site.server.bean("limits", Limits.class).requestsWaiting() > 0);

            assertThat(wire.send("{}").outcome()).isEqualTo("403 auth.csrf");
        }
    }

    @Test
    void largeBodiesAreRefusedAtOnceWhenTooManyAreOnTheirWay() {
        List<Wire> wires = Stream.generate(
                        () -> Wire.asking(from("192.0.2.11"), "POST /api/v1/players", JSON, "Content-Length: 1000000"))
                .limit(3)
                .toList();

        assertThat(wires.stream().map(Wire::outcome))
                .containsExactlyInAnyOrder("408 request.timeout", "408 request.timeout", "429 limit.uploads");
        wires.forEach(Wire::close);
    }

    @Test
    void aBodyThatNoFilterSeesIsNotWaitedFor() {
        try (Wire wire = Wire.asking(tight.stranger, "OPTIONS *", "Content-Length: 100")) {
            long began = System.nanoTime();

            assertThat(wire.readToTheEnd()).startsWith("HTTP/1.1 200");
            assertThat(System.nanoTime() - began).as("Tomcat would wait 20 s").isLessThan(19_000_000_000L);
        }
    }

    @Test
    void unfinishedHeadersMakeRoomForNewerOnes() {
        List<Wire> wires = Stream.generate(() -> new Wire(tight.server.port()).send("GET /health HTTP/1.1\r\nHo"))
                .limit(400)
                .toList();
        assertThat(tight.stranger.get("/health").status()).isEqualTo(200);

        assertThat(wires.stream().map(wire -> wire.send("st: localhost\r\n\r\n").outcome()))
                .containsOnly("closed", "200")
                .filteredOn("closed"::equals)
                .hasSizeGreaterThan(100);
        wires.forEach(Wire::close);
    }

    @Test
    void requestsAtOnceWaitTheirTurnAndAllAreAnswered() {
        Http http = site.member().http();
        List<Wire> wires = Stream.generate(() -> Wire.asking(http, "POST /api/v1/adventures"))
                .limit(40)
                .toList();

        assertThat(wires.stream().map(Wire::outcome)).containsOnly("201");
        assertThat(http.get("/api/v1/games").json().get("items")).hasSize(40);
        wires.forEach(Wire::close);
    }

    @Test
    void storingMuchStopsAPlayersChangesButNotTheirReadsOrTheirNeighbours() {
        Http greedy = from("192.0.2.12").as(site.member().token());
        String input = "{'input':'" + "가".repeat(100_000) + "'}";
        site.member().http().post("/api/v1/calculations", input);

        Http.Answer refused = Stream.generate(() -> greedy.post("/api/v1/calculations", input))
                .limit(30)
                .filter(answer -> answer.status() != 422)
                .findFirst()
                .orElseThrow();

        assertThat(refused.problem()).isEqualTo("429 limit.storage");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isPositive();
        assertThat(greedy.get("/api/v1/me").status()).isEqualTo(200);
        assertThat(from("192.0.2.12")
                        .as(site.member().token())
                        .post("/api/v1/calculations", "{'input':'1'}")
                        .status())
                .isEqualTo(201);
    }

    @Test
    void heavyReadsUseUpAPlayersWorkButNotTheirMoves() {
        Site.Member member = site.member();
        String cars =
                String.join(",", IntStream.range(0, 100).mapToObj(i -> "c" + i).toList());
        long race = site.store.race(member.player(), cars, 1000, "work").number();
        Http greedy = from("192.0.2.13").as(member.token());

        Http.Answer refused = Stream.generate(() -> greedy.get("/api/v1/games/" + race + "/verify"))
                .limit(500)
                .filter(answer -> answer.status() != 200)
                .findFirst()
                .orElseThrow();

        assertThat(refused.problem()).isEqualTo("429 limit.work");
        assertThat(greedy.post("/api/v1/calculations", "{'input':'1'}").status())
                .isEqualTo(201);
    }

    @Test
    void anAddressHasSoManyStreamsThoughEachPlayerThereKeepsOne() {
        Site.Member greedy = site.member();
        List<Wire> open = List.of(watch(greedy), watch(greedy), watch(greedy));
        assertThat(open.stream().map(Wire::outcome)).containsOnly("200");

        try (Wire fourth = watch(greedy);
                Wire neighbours = watch(site.member())) {
            assertThat(fourth.outcome()).isEqualTo("429 limit.streams");
            assertThat(neighbours.outcome()).isEqualTo("200");
        }
        open.forEach(Wire::close);
    }

    @Test
    void whatTomcatRefusesIsAProblemToo() {
        try (Wire unescaped = Wire.asking(site.stranger, "GET /api/v1/me/races?car=말");
                Wire huge = Wire.asking(site.stranger, "GET /health", "X-Long: " + "x".repeat(9000));
                Wire trace = Wire.asking(site.stranger, "TRACE /health", "Accept-Language: ko")) {
            assertThat(unescaped.readToTheEnd())
                    .contains("HTTP/1.1 400", "application/problem+json", "request.malformed", "Percent-encode");
            assertThat(huge.outcome()).isEqualTo("400 request.malformed");
            assertThat(trace.readUpTo("\"}")).contains("HTTP/1.1 405", "request.method", "받지 않습니다");
        }
    }

    private Wire watch(Site.Member member) {
        long game = site.store.steppedRace(member.player(), "a,b", 2, null).number();
        return Wire.asking(from("192.0.2.14").as(member.token()), "GET /api/v1/games/" + game + "/stream");
    }

    /** The first of two proxies names the client, and the second the first. The request itself goes to loopback. */
    private static Http from(String client) {
        return tight.stranger.with("X-Forwarded-For", client + ", 10.0.0." + System.nanoTime() % 200);
    }
}

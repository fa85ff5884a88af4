package dev.rollbook.doors.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Wire;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Limits, the Host check and sign-in. The second server stands behind a TLS proxy, on the same store. */
class GuardsTest {
    private static final int REQUESTS_PER_MINUTE = 6;
    private static Site proxied;

    private final Site site = Site.shared();

    @BeforeAll
    static void startBehindAProxy() {
        proxied = Site.shared()
                .beside(Map.of(
                        "ROLLBOOK_PUBLIC_URL", " https://Games.example/ ",
                        "ROLLBOOK_ALLOWED_HOSTS", "one.example, two.example",
                        "ROLLBOOK_TRUST_PROXY", "true",
                        "ROLLBOOK_RATE_LIMIT", String.valueOf(REQUESTS_PER_MINUTE),
                        "ROLLBOOK_REGISTRATION_LIMIT", "2"));
    }

    @AfterAll
    static void stop() {
        proxied.close();
    }

    @Test
    void aBodyOverTheLimitIsRefusedWhetherOrNotItSaysItsLength() {
        Http http = site.member().http();
        byte[] large = ("{\"input\":\"1\"}" + " ".repeat(1 << 20)).getBytes(UTF_8);
        String path = "/api/v1/calculations";

        assertThat(http.exchange("POST", path, BodyPublishers.ofByteArray(large))
                        .problem())
                .isEqualTo("413 request.too-large");
        assertThat(http.exchange("POST", path, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))
                        .problem())
                .isEqualTo("413 request.too-large");
        assertThat(http.exchange("POST", path, BodyPublishers.ofByteArray(large, 0, 1 << 20))
                        .at("/sum"))
                .isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRefusedClientMayFinishSendingBeforeItReadsTheAnswer(boolean chunked) {
        // More than the sockets' buffers take, so it passes only if the server reads on.
        String body = " ".repeat(16 << 20);
        String framing = chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + body.length();
        String sent = chunked ? Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n" : body;

        try (Wire wire = Wire.asking(site.member().http(), "POST /api/v1/calculations", framing)) {
            assertThat(wire.delivers(sent)).isTrue();
            assertThat(wire.readToTheEnd()).contains("HTTP/1.1 413", "Content-Length: ", "request.too-large");
        }
    }

    @Test
    void aFloodIsRefusedForItsOwnClientOnly() {
        Http flood = from("192.0.2.1");
        IntStream.range(0, REQUESTS_PER_MINUTE)
                .forEach(i -> assertThat(flood.get("/health").status()).isEqualTo(200));

        Http.Answer refused = Stream.generate(() -> flood.get("/health"))
                .limit(REQUESTS_PER_MINUTE)
                .filter(answer -> answer.status() != 200)
                .findFirst()
                .orElseThrow();

        assertThat(refused.problem()).isEqualTo("429 limit.requests");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 11);
        assertThat(from("192.0.2.2").get("/health").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2001:db8:5::%d",
                "[2001:DB8:6:0::%d]:443",
                "203.0.113.7:%d",
                "x%d, 192.168.1.5",
                "198.51.100.%d, 10.1.1.1"
            })
    void noWayOfWritingAnAddressEscapesItsLimit(String form) {
        assertThat(IntStream.rangeClosed(1, 3 * REQUESTS_PER_MINUTE)
                        .mapToObj(i -> from(form.formatted(i)).get("/health").status()))
                .startsWith(200)
                .contains(429);
    }

    @Test
    void aPlayersFloodLeavesTheirNeighbourAlone() {
        Http greedy = from("192.0.2.6").as(site.member().token());

        assertThat(Stream.generate(() -> greedy.get("/health").status()).limit(3 * REQUESTS_PER_MINUTE))
                .contains(429);
        assertThat(from("192.0.2.6").as(site.member().token()).get("/health").status())
                .isEqualTo(200);
    }

    @Test
    void spectatorsAtOneAddressHaveTenTimesTheRequestsAndTheirLinkIsNoUnknownParameter() {
        Http.Answer first = from("192.0.2.7").get("/api/v1/games/999999999?link=none");

        assertThat(first.problem()).isEqualTo("404 link.unknown");
        assertThat(Stream.generate(() -> from("192.0.2.7")
                                .get("/api/v1/games/999999999?link=none")
                                .status())
                        .limit(3 * REQUESTS_PER_MINUTE))
                .containsOnly(404);
    }

    @Test
    void soHaveThoseAtAGamesOwnRoutes() {
        for (String route : List.of("draws", "competitions")) {
            assertThat(Stream.generate(() -> from("192.0.2.77")
                                    .get("/api/v1/" + route + "/999999999?link=none")
                                    .status())
                            .limit(2 * REQUESTS_PER_MINUTE))
                    .containsOnly(404);
        }
    }

    @Test
    void aRefusedTokenIsToldWhyAsRfc6750Has() {
        assertThat(site.stranger.get("/api/v1/me").header("WWW-Authenticate")).isEqualTo("Bearer");
        assertThat(site.stranger.as("rb_0").get("/api/v1/me").header("WWW-Authenticate"))
                .isEqualTo("Bearer error=\"invalid_token\"");
        assertThat(site.member().http().get("/api/v1/admin/totals").header("WWW-Authenticate"))
                .isEqualTo("Bearer error=\"insufficient_scope\"");
    }

    @Test
    void anUnknownParameterIsRefusedAndNamed() {
        Http.Answer answer = site.stranger.get("/api/v1/standings/race?sinse=2030-01-01&limit=1");

        assertThat(answer.problem()).isEqualTo("400 request.unknown-parameter");
        assertThat(answer.at("/detail")).contains("\"sinse\"", "cursor, limit, since, until");
        assertThat(site.stranger.get("/api/v1/standings/race?a%0A=1").problem()).isEqualTo("400 request.malformed");
        assertThat(site.member().http().get("/api/v1/games?type=race&limit=1").status())
                .isEqualTo(200);
    }

    @Test
    void guestsAndNamedPlayersShareTheRegistrationLimit() {
        Http client = from("192.0.2.3").with("Cookie", "XSRF-TOKEN=t").with("X-XSRF-TOKEN", "t");
        long before = site.store.count("players");

        assertThat(client.post("/api/v1/players", "{'name':'limited 1'}").status())
                .isEqualTo(201);
        assertThat(client.post("/session/guest", null).status()).isEqualTo(200);
        assertThat(client.post("/api/v1/players", "{'name':'limited 2'}").problem())
                .isEqualTo("429 limit.registrations");
        assertThat(client.post("/session/guest", null).problem()).isEqualTo("429 limit.registrations");
        assertThat(site.store.count("players")).isEqualTo(before + 2);
    }

    @Test
    void onlyTheServersOwnNamesAreAnswered() throws IOException {
        assertThat(askFor("localhost:8080", site)).startsWith("HTTP/1.1 200");
        assertThat(askFor("games.example", site)).startsWith("HTTP/1.1 400").contains("request.host");
        assertThat(askFor("GAMES.example", proxied)).startsWith("HTTP/1.1 200");
        assertThat(askFor("two.example", proxied)).startsWith("HTTP/1.1 200");
        assertThat(askFor("games.example.other.example", proxied)).contains("request.host");
    }

    @Test
    void aLinkFromOneServerSignsInOnBoth() {
        Site.Member member = site.member();
        URI link = proxied.link(member.player());
        String token = link.getQuery().replaceFirst("token=(\\w+).*", "$1");

        Http.Answer followed = from("192.0.2.4").get("/sign-in?" + link.getQuery());

        assertThat(link.toString()).startsWith("https://games.example/sign-in?");
        assertThat(followed.header("Location")).startsWith("/#page-key=");
        assertThat(followed.headers().allValues("Set-Cookie"))
                .filteredOn(cookie -> cookie.contains("=rbc_"))
                .hasSize(2)
                .allSatisfy(cookie -> assertThat(cookie).contains("Secure", "HttpOnly", "SameSite=Lax"));
        assertThat(site.withCookie("player", token).get("/api/v1/me").at("/name"))
                .isEqualTo(member.player().name());
        assertThat(site.withCookie("operator", token).get("/admin").status()).isEqualTo(200);
    }

    @Test
    void aPlayersTokenIsNeitherALinkNorTheOperators() {
        String token = site.member().token();

        assertThat(site.stranger.get("/sign-in?token=" + token).problem()).isEqualTo("401 auth.bad-token");
        assertThat(site.withCookie("operator", token).get("/admin").status()).isEqualTo(401);
    }

    @Test
    void aRevokedTokenStopsWorkingEverywhereAndTheOperatorIsOnRecord() {
        String name = site.member().player().name();
        Http.Answer issued = site.operator.post("/api/v1/admin/tokens", "{'player':'" + name + "'}");
        Http elsewhere = from("192.0.2.5").as(issued.at("/token"));
        assertThat(elsewhere.get("/api/v1/me").at("/name")).isEqualTo(name);

        site.operator.send("DELETE", "/api/v1/admin/tokens/" + issued.at("/id"), null);

        assertThat(elsewhere.get("/api/v1/me").problem()).isEqualTo("401 auth.bad-token");
        assertThat(site.withCookie("player", issued.at("/token"))
                        .get("/api/v1/me")
                        .status())
                .isEqualTo(401);
        Http.Answer actions = site.operator.get("/api/v1/admin/actions?limit=2");
        assertThat(actions.json().findValuesAsString("action")).containsExactly("revoke-token", "issue-token");
        assertThat(actions.json().findValuesAsString("actor")).containsOnly("olga");
    }

    @Test
    void anErrorPageShowsWhatWasTypedAsText() {
        Http.Answer page = site.operator.with("Accept", "text/html").get("/admin/games?type=%3Cb%3E__$%7B7*7%7D__");

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.body()).contains("&lt;b&gt;__${7*7}__").doesNotContain("<b>");
    }

    @ParameterizedTest
    @CsvSource({
        "ROLLBOOK_RATE_LIMIT, -1, server.limit",
        "ROLLBOOK_LOG_LEVEL, loud, server.log-level",
        "ROLLBOOK_CORS_ORIGINS, app.example, server.cors-origin",
        "ROLLBOOK_TRUST_PROXY, perhaps, server.flag",
        "ROLLBOOK_PUBLIC_URL, https://games.example/path, server.public-url"
    })
    void aBadSettingIsRefused(String name, String value, String code) {
        assertThatThrownBy(() -> WebSettings.from(Map.of(name, value), WebSettings.LOOPBACK, 0, Language.EN))
                .isInstanceOfSatisfying(
                        Rejection.class, e -> assertThat(e.reason().code()).isEqualTo(code));
    }

    /** The address is only what the proxy's header says. The request itself goes to loopback. */
    private static Http from(String client) {
        return proxied.stranger.with("X-Forwarded-For", client).with("X-Forwarded-Proto", "https");
    }

    /** The JDK's client will not send a Host of our choosing. */
    private static String askFor(String host, Site site) throws IOException {
        try (Socket socket = new Socket(WebSettings.LOOPBACK, site.server.port())) {
            socket.getOutputStream()
                    .write(("GET /health HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}

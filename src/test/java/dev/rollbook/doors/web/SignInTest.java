package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Enrolment;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Wire;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sign-in gives no more than it must, and lasts while it is used. */
class SignInTest {
    private static final String PLAYERS = "/api/v1/players";
    private static Site site;

    private final Visitor visitor = new Visitor();
    private final String name = "n" + UUID.randomUUID().toString().substring(0, 12);

    @BeforeAll
    static void start(@TempDir Path home) {
        site = new Site(TestStore.in(home), Map.of("ROLLBOOK_TRUST_PROXY", "true", "ROLLBOOK_RATE_LIMIT", "0"));
    }

    @AfterAll
    static void stop() {
        site.close();
        site.store.close();
    }

    @AfterEach
    void openRegistration() {
        setRegistration(Enrolment.Mode.OPEN);
    }

    @Test
    void whatAnotherPortReceivesChangesNothingDownloadsNothingAndIsNoToken() {
        Site.Member member = site.member();
        long game = site.store.race(member.player(), "a,b", 1, null).number();
        visitor.get(site, "/sign-in?" + site.link(member.player()).getQuery());
        Visitor otherPort = new Visitor();
        otherPort.cookies.putAll(visitor.cookies);
        List<String> requests = List.of(
                "POST /api/v1/admin/backup",
                "POST /api/v1/me/tokens",
                "POST /api/v1/me/export",
                "POST /api/v1/games/" + game + "/share",
                "GET /api/v1/games/" + game + "/export",
                "GET /games/" + game + "/timeline",
                "GET /api/v1/admin/players",
                "GET /actuator/prometheus");

        for (String request : requests) {
            String[] parts = request.split(" ");
            assertThat(otherPort.send(site, parts[0], parts[1], null).status())
                    .as(request)
                    .isEqualTo(401);
            assertThat(visitor.send(site, parts[0], parts[1], null).status())
                    .as(request)
                    .isBetween(200, 201);
        }
        for (String value : List.copyOf(visitor.cookies.values())) {
            assertThat(site.stranger.as(value).get("/api/v1/me").status()).isEqualTo(401);
            assertThat(otherPort
                            .send(site, "POST", "/session", "{'token':'" + value + "'}")
                            .status())
                    .isEqualTo(401);
        }
        otherPort.get(site, "/account");
        assertThat(otherPort.send(site, "POST", "/session/guest", null).problem())
                .isEqualTo("401 auth.page-key");
        assertThat(otherPort.pageKeys).isEmpty();
    }

    @Test
    void aCookieThatHoldsItsTokenIsExchangedAndTheKeyAloneIsNothing() {
        Site.Member member = site.member();
        visitor.cookies.put("rollbook_player", member.token());
        site.store.sql(
                "UPDATE tokens SET cookie_hash = NULL WHERE player_id = ?",
                member.player().id());
        String backup = site.store.settings().home().resolve("older.jsonl").toString();
        TestShell.english(site.store).run("backup", "--file", backup).succeeded();

        visitor.play(site);
        TestShell.english(site.store).run("restore", "--file", backup).succeeded();

        assertThat(visitor.cookies.get("rollbook_player")).doesNotContain(member.token());
        assertThat(visitor.get(site, "/api/v1/me").at("/name"))
                .isEqualTo(member.player().name());
        visitor.send(site, "DELETE", "/session", null);
        assertThat(visitor.pageKeys).isNotEmpty();
        assertThat(visitor.get(site, "/api/v1/me").problem()).isEqualTo("401 auth.required");
    }

    @Test
    void openingAPageRenewsAPlayersCookieAndNotTheOperators() {
        visitor.play(site);
        String player = "rollbook_player=" + visitor.cookies.get("rollbook_player");

        Http.Answer page = site.stranger
                .with("Cookie", player + "; rollbook_operator=" + site.operatorToken)
                .with("Accept", "text/html")
                .get("/");

        assertThat(page.header("Set-Cookie"))
                .contains(player + "; Path=/; Max-Age=31536000")
                .doesNotContain("rollbook_operator");
    }

    @Test
    void registeringInASecondTabMakesNoSecondPlayer() {
        visitor.play(site);
        visitor.send(site, "POST", PLAYERS, named(name));
        long players = site.store.count("players");

        Http.Answer second = visitor.send(site, "POST", PLAYERS, named(name + 2));

        assertThat(site.store.count("players")).isEqualTo(players);
        assertThat(second.problem()).isEqualTo("409 player.registered");
        assertThat(second.at("/detail")).contains(name);
        assertThat(site.member().http().post(PLAYERS, named(name + 3)).status()).isEqualTo(201);
    }

    @Test
    void onlyAMembersUnlistedOpenMatchVouchesForAStranger() {
        Http host = site.member().http();
        String duel = "{'type':'duel','options':{'listed':%s}}";
        String listed = host.post("/api/v1/games", duel.formatted(true)).at("/invite");
        String unlisted = host.post("/api/v1/games", duel.formatted(false)).at("/invite");
        Http.Answer cancelled = host.post("/api/v1/games", duel.formatted(false));
        host.post("/api/v1/games/" + cancelled.game() + "/cancel", null);
        Visitor guest = new Visitor();
        guest.play(site);
        String ofAGuest =
                guest.send(site, "POST", "/api/v1/games", duel.formatted(false)).at("/invite");
        setRegistration(Enrolment.Mode.INVITATION);

        for (String invite : List.of(listed, cancelled.at("/invite"), ofAGuest)) {
            assertThat(visitor.send(site, "POST", "/join/" + invite, named(name))
                            .body())
                    .contains("registration.by-invitation");
        }
        assertThat(visitor.send(site, "POST", "/join/" + unlisted, named(name)).at("/name"))
                .isEqualTo(name);
    }

    @Test
    void aShortKeyNeverGivesOutATokenAgain() {
        Http keyed = site.stranger.with("Idempotency-Key", "1");
        Http browser = keyed.with("Cookie", "XSRF-TOKEN=t").with("X-XSRF-TOKEN", "t");

        assertThat(keyed.post(PLAYERS, named(name)).status()).isEqualTo(201);

        assertThat(keyed.post(PLAYERS, named(name)).body()).contains("player.taken");
        assertThat(browser.post("/session/guest", null).at("/name"))
                .isNotEqualTo(browser.post("/session/guest", null).at("/name"));
    }

    @Test
    void oneKeyIsOneRequestForASecret() {
        Http stranger = site.stranger.with("Idempotency-Key", UUID.randomUUID().toString());
        Http operator = site.operator.with("Idempotency-Key", "k");
        stranger.post(PLAYERS, named(name));
        operator.post("/api/v1/admin/invitations", "{'note':'a'}");

        assertThat(List.of(
                        stranger.post(PLAYERS, named(name + 2)),
                        operator.post("/api/v1/admin/invitations", "{'note':'b'}")))
                .allSatisfy(
                        answer -> assertThat(answer.status() + answer.body()).contains("422", "key.reused"));
    }

    @Test
    void aKeyInQuotesIsTheSameKey() {
        Http http = site.member().http();

        assertThat(List.of("q\"1", "\"q\\\"1\"").stream()
                        .map(key -> http.with("Idempotency-Key", key)
                                .post("/api/v1/calculations", "{'input':'1'}")
                                .game())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aForwardedHostDoesNotHideTheOneThatWasAskedFor() {
        try (Wire wire = new Wire(site.server.port())) {
            wire.send("GET /health HTTP/1.1\r\nHost: other.example:80\r\nX-Forwarded-For: 192.0.2.1\r\n"
                    + "X-Forwarded-Host: localhost\r\nConnection: close\r\n\r\n");

            assertThat(wire.readToTheEnd()).contains("request.host");
        }
    }

    @Test
    void fourRoomsOfNewcomersGetInWithinAnHour() {
        String invite =
                site.member().http().post("/api/v1/games", "{'type':'derby'}").at("/invite");
        Http hall = site.stranger
                .with("X-Forwarded-For", "192.0.2.9")
                .with("Cookie", "XSRF-TOKEN=t")
                .with("X-XSRF-TOKEN", "t");

        for (int i = 0; i < 400; i++) {
            assertThat(hall.post("/join/" + invite, named(name + i)).status())
                    .as("newcomer %d", i + 1)
                    .isEqualTo(200);
        }
    }

    @Test
    void aMatchsOwnAddressTellsAFriendWhatToAskFor() {
        long match =
                site.member().http().post("/api/v1/games", "{'type':'duel'}").game();

        for (Http friend : List.of(site.stranger, site.member().http())) {
            assertThat(friend.with("Accept", "text/html")
                            .get("/matches/" + match)
                            .body())
                    .containsPattern("<h1[^>]*>[^<]*Ask whoever sent it");
        }
    }

    @Test
    void theGamesOfAPlugInThatIsGoneAreListed() {
        long game = site.store.race(site.member().player(), "a,b", 1, null).number();
        site.store.sql("UPDATE games SET type = 'gone' WHERE id = ?", game);

        assertThat(site.operator.get("/admin/games?type=gone").body()).contains("#" + game + "<", "value=\"gone\"");
        assertThat(site.operator.get("/admin/games?type=never").status()).isEqualTo(400);
    }

    private static String named(String name) {
        return "{'name':'" + name + "'}";
    }

    private static void setRegistration(Enrolment.Mode mode) {
        site.store.get(Enrolment.class).setMode(Actor.inShell(), mode);
    }
}

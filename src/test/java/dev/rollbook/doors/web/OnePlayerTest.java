package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A person is one player, from guest to named and across retries and servers. */
class OnePlayerTest {
    private static final String PLAYERS = "/api/v1/players";

    private static Site limited;

    private final Site site = Site.shared();
    private final Visitor visitor = new Visitor();
    private final String name = "n" + UUID.randomUUID().toString().substring(0, 12);
    private final String body = "{'name':'" + name + "'}";

    @BeforeAll
    static void startAnotherServer(@TempDir Path home) {
        limited = new Site(
                TestStore.in(home), Map.of("ROLLBOOK_REGISTRATION_LIMIT", "2", "ROLLBOOK_TRUST_PROXY", "true"));
    }

    @AfterAll
    static void stopIt() {
        limited.close();
        limited.store.close();
    }

    @Test
    void aGuestWhoRegistersKeepsEveryGame() {
        long game = visitor.play(site);
        Http.Answer guest = visitor.get(site, "/api/v1/me");
        UUID id = UUID.fromString(guest.at("/id"));
        assertThat(isGuest(id)).isTrue();

        Http.Answer named = visitor.send(site, "POST", PLAYERS, body);

        assertThat(named.at("/id")).isEqualTo(id.toString());
        assertThat(isGuest(id)).isFalse();
        assertThat(site.stranger
                        .as(named.at("/token"))
                        .post("/api/v1/races/" + game + "/advance", null)
                        .at("/player"))
                .isEqualTo(name);
        assertThat(visitor.get(site, "/api/v1/me").at("/guest")).isEqualTo("false");
    }

    @Test
    void soDoesOneWhoRegistersWithABearerTokenAndRetries() {
        long game = visitor.play(site);
        Http guest = site.stranger
                .as(visitor.send(site, "POST", "/api/v1/me/tokens", null).at("/token"))
                .with("Idempotency-Key", name);

        Http.Answer first = guest.post(PLAYERS, body);

        assertThat(guest.post(PLAYERS, body).body()).isEqualTo(first.body());
        assertThat(guest.get("/api/v1/games/" + game).at("/player")).isEqualTo(name);
    }

    @Test
    void aGuestWhoSignsInAsSomeoneElseIsBackAfterSigningOut() {
        long game = visitor.play(site);
        Site.Member other = site.member();

        visitor.send(site, "POST", "/session", "{'token':'" + other.token() + "'}");
        assertThat(visitor.get(site, "/api/v1/me").at("/name"))
                .isEqualTo(other.player().name());
        assertThat(visitor.get(site, "/account").body()).contains("Sign out to go back to them");

        visitor.send(site, "DELETE", "/session", null);
        assertThat(visitor.get(site, "/api/v1/games/" + game).status()).isEqualTo(200);

        String token = visitor.send(site, "POST", PLAYERS, body).at("/token");
        visitor.send(site, "POST", "/session", "{'token':'" + token + "'}");
        visitor.send(site, "DELETE", "/session", null);
        assertThat(visitor.cookies).containsOnlyKeys("XSRF-TOKEN");
    }

    @Test
    void aRetriedRegistrationGetsTheSameAnswerAndAnotherKeyDoesNot() {
        Http keyed = site.stranger.with("Idempotency-Key", UUID.randomUUID().toString());
        Http.Answer first = keyed.post(PLAYERS, body);
        long tokens = site.store.count("tokens");

        assertThat(keyed.post(PLAYERS, body).body()).isEqualTo(first.body());
        assertThat(site.store.count("tokens")).isEqualTo(tokens);
        assertThat(site.store.query("SELECT * FROM tokens").toString())
                .doesNotContain(first.at("/token").substring(3));
        assertThat(keyed.with("Idempotency-Key", "other").post(PLAYERS, body).problem())
                .isEqualTo("409 player.taken");

        site.store.sql("UPDATE tokens SET issued_at = issued_at - INTERVAL '2' HOUR WHERE holder = ?", name);
        assertThat(keyed.post(PLAYERS, body).problem()).isEqualTo("409 player.taken");
    }

    @Test
    void aRetryAtAProcessThatCannotMakeTheSecretAgainGetsATwin() {
        Http keyed = site.stranger.with("Idempotency-Key", UUID.randomUUID().toString());
        String id = keyed.post(PLAYERS, body).at("/id");
        String fromElsewhere = "rb_" + name;
        site.store.sql("UPDATE tokens SET hash = ? WHERE holder = ?", Sha256.of(fromElsewhere), name);

        String twin = keyed.post(PLAYERS, body).at("/token");

        assertThat(List.of(fromElsewhere, twin))
                .allSatisfy(token -> assertThat(
                                site.stranger.as(token).get("/api/v1/me").at("/id"))
                        .isEqualTo(id));
        assertThat(keyed.post(PLAYERS, body).at("/token")).isEqualTo(twin);
    }

    @Test
    void aRetriedGuestIsOneGuest() {
        Http keyed = site.stranger
                .with("Cookie", "XSRF-TOKEN=t")
                .with("X-XSRF-TOKEN", "t")
                .with("Idempotency-Key", UUID.randomUUID().toString());

        Http.Answer first = keyed.post("/session/guest", null);
        Http.Answer second = keyed.post("/session/guest", null);

        assertThat(second.body()).isEqualTo(first.body());
        assertThat(second.header("Set-Cookie").split(";", 2)[0])
                .startsWith("rollbook_player=rbc_")
                .isEqualTo(first.header("Set-Cookie").split(";", 2)[0]);
    }

    @Test
    void twoServersOnOneHostKeepTheirOwnGuests() {
        long here = visitor.play(site);
        String csrf = visitor.cookies.get("XSRF-TOKEN");
        long there = visitor.play(limited);
        visitor.get(limited, "/account");

        assertThat(visitor.send(site, "POST", "/api/v1/races/" + here + "/advance", null)
                        .status())
                .isEqualTo(200);
        visitor.send(site, "DELETE", "/session", null);
        assertThat(visitor.send(limited, "POST", "/api/v1/races/" + there + "/advance", null)
                        .status())
                .isEqualTo(200);
        assertThat(visitor.cookies)
                .containsOnlyKeys("XSRF-TOKEN", "rollbook_player_2")
                .containsEntry("XSRF-TOKEN", csrf);
    }

    @Test
    void aPlainServerLeavesTheNameOfAnHttpsServersCookieAlone() {
        visitor.cookies.put("rollbook_player_https", "1");

        visitor.play(site);

        assertThat(visitor.cookies).containsKey("rollbook_player_2").doesNotContainKey("rollbook_player");
    }

    @Test
    void refusedAndRetriedRegistrationsUseNoAllowance() {
        Http client = from("192.0.2.3");
        Http keyed = client.with("Idempotency-Key", UUID.randomUUID().toString());
        for (int i = 0; i < 3; i++) {
            assertThat(keyed.post(PLAYERS, body).status()).isEqualTo(201);
            assertThat(client.post(PLAYERS, body.replace(name, name.toUpperCase(Locale.ROOT)))
                            .problem())
                    .isEqualTo("409 player.taken");
            assertThat(client.post(PLAYERS, "{'name':'Guest-abc123'}").problem())
                    .isEqualTo("422 player-name.reserved");
        }

        assertThat(client.post(PLAYERS, body.replace(name, name + 2)).status()).isEqualTo(201);
        assertThat(client.post(PLAYERS, body.replace(name, name + 3)).problem()).isEqualTo("429 limit.registrations");
        assertThat(keyed.post(PLAYERS, body).status()).isEqualTo(201);
    }

    private boolean isGuest(UUID id) {
        return site.store.get(Store.class).read(tx -> Players.isGuest(tx, id));
    }

    private static Http from(String address) {
        return limited.stranger.with("X-Forwarded-For", address);
    }
}

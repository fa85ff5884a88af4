package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Sha256;
import dev.rollbook.members.AdminLog;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.testing.Http;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MembersApiTest {
    private static final String ADMIN = "/api/v1/admin";

    private final Site site = Site.shared();
    private final Site.Member misty = site.member("Misty_");
    private final String path = ADMIN + "/players/" + misty.player().id();

    @Test
    void aBanStopsEveryTokenAndCookieUntilItIsLifted() {
        Http browser = site.withCookie("player", misty.token());
        long token = site.store
                .get(Tokens.class)
                .check(misty.token())
                .orElseThrow()
                .token()
                .id();

        assertThat(site.operator.send("PUT", path + "/ban", "{'reason':'spam'}").at("/status"))
                .isEqualTo("banned");
        site.operator.send("PUT", path + "/ban", null);

        assertThat(misty.http().get("/api/v1/me").problem()).isEqualTo("403 auth.banned");
        assertThat(browser.get("/api/v1/me").problem()).isEqualTo("403 auth.banned");
        assertThat(browser.get("/account").status()).isEqualTo(200);
        assertThat(browser.get("/account").body()).contains("You are banned");
        assertThat(browser.get("/matches/1").problem()).isEqualTo("403 auth.banned");
        assertThat(browser.with("Accept", "text/html").get("/matches/1").body())
                .contains("This player is banned")
                .doesNotContain("You are banned");
        assertThat(browser.post("/join/any", "{'name':'Dev'}").problem()).isEqualTo("403 auth.banned");
        assertThat(site.store.get(Tokens.class).working(List.of(token))).isEmpty();

        site.operator.send("DELETE", path + "/ban", null);
        assertThat(misty.http().get("/api/v1/me").status()).isEqualTo(200);
        assertThat(site.store.get(AdminLog.class).about(misty.player().id()))
                .extracting(AdminLog.Entry::action)
                .containsExactly("ban-player", "unban-player");
    }

    @Test
    void aPlayerRenamesThemselvesDownloadsAllAndIsErased() {
        long finished = site.store.race(misty.player(), "a,b", 2, null).number();
        String seed =
                site.store.steppedRace(misty.player(), "a,b", 2, null).stored().seed();
        String name = misty.player().name() + "b";

        assertThat(misty.http()
                        .send("PATCH", "/api/v1/me", "{'name':'" + name + "'}")
                        .at("/name"))
                .isEqualTo(name);
        String data = misty.http().post("/api/v1/me/export", null).body();
        assertThat(data.lines().map(line -> line.split("\"", 3)[1]))
                .containsExactly("player", "token", "adminAction", "adminAction", "game", "game");
        assertThat(data).contains(name, "RaceFinished").doesNotContain(seed, misty.token(), Sha256.of(misty.token()));

        assertThat(misty.http().send("DELETE", "/api/v1/me", null).at("/status"))
                .isEqualTo("erased");

        assertThat(misty.http().get("/api/v1/me").problem()).isEqualTo("401 auth.bad-token");
        assertThat(site.operator.get("/api/v1/games/" + finished + "/verify").at("/verdict"))
                .isEqualTo("verified");
        assertThat(site.operator.post(ADMIN + "/backup", null).body())
                .doesNotContain(name, misty.player().name() + " ");
        assertThat(site.operator.send("PATCH", path, "{'name':'back'}").problem())
                .isEqualTo("409 player.erased");
    }

    @Test
    void registrationIsOpenByInvitationOrClosed() {
        String invited = "{'name':'" + misty.player().name() + "%s','invitation':'%s'}";
        try {
            site.operator.send("PUT", ADMIN + "/registration", "{'mode':'invitation'}");
            String invitation = site.operator
                    .post(ADMIN + "/invitations", "{'expires':'7d'}")
                    .at("/token");

            assertThat(new Visitor().send(site, "POST", "/session/guest", null).problem())
                    .isEqualTo("403 registration.by-invitation");
            assertThat(site.stranger.as(invitation).get("/api/v1/me").problem()).isEqualTo("401 auth.bad-token");
            assertThat(register(invited.formatted("a", misty.token())).problem())
                    .isEqualTo("403 registration.bad-invitation");
            assertThat(register(invited.formatted("", invitation)).problem()).isEqualTo("409 player.taken");
            assertThat(register(invited.formatted("a", invitation)).status()).isEqualTo(201);
            assertThat(register(invited.formatted("b", invitation)).problem())
                    .isEqualTo("403 registration.bad-invitation");
            assertThat(site.stranger.as(invitation).get("/api/v1/me").status()).isEqualTo(401);

            site.operator.send("PUT", ADMIN + "/registration", "{'mode':'closed'}");
            assertThat(register(invited.formatted("c", "")).problem()).isEqualTo("403 registration.closed");
            String token = site.operator
                    .post(ADMIN + "/players", "{'name':'" + misty.player().name() + "c'}")
                    .at("/token");
            assertThat(site.stranger.as(token).get("/api/v1/me").status()).isEqualTo(200);
        } finally {
            site.operator.send("PUT", ADMIN + "/registration", "{'mode':'open'}");
        }
    }

    @Test
    void aScopeAllowsItsOwnRequestsAndNoOthers() {
        String reader = issue("{'player':'" + misty.player().name() + "','scope':'read'}")
                .at("/token");
        Http backups =
                site.stranger.as(issue("{'operator':'cron','scope':'backup'}").at("/token"));
        String metrics = issue("{'operator':'prometheus','scope':'metrics'}").at("/token");

        assertThat(site.stranger.as(reader).get("/api/v1/games").status()).isEqualTo(200);
        assertThat(backups.post(ADMIN + "/backup", null).status()).isEqualTo(200);
        assertThat(List.of(
                        site.stranger.as(reader).post("/api/v1/me/tokens", null),
                        backups.get(ADMIN + "/tokens"),
                        site.stranger.as(metrics).get(ADMIN + "/totals"),
                        site.stranger.as(metrics).post(ADMIN + "/backup", null),
                        new Visitor().send(site, "POST", "/session", "{'token':'" + reader + "'}")))
                .extracting(Http.Answer::problem)
                .containsOnly("403 auth.scope");
        assertThat(site.withCookie("operator", metrics).get("/admin").status()).isEqualTo(401);
        assertThat(issue("{'player':'" + misty.player().name() + "','scope':'backup'}")
                        .problem())
                .isEqualTo("422 token.scope-for-operator");
    }

    @Test
    void aTokenExpiresAndCannotGetOneThatLastsLonger() {
        Http.Answer brief = issue("{'player':'" + misty.player().name() + "','expires':'1h'}");
        Http holder = site.stranger.as(brief.at("/token"));

        assertThat(holder.post("/api/v1/me/tokens", null).at("/expiresAt")).isEqualTo(brief.at("/expiresAt"));

        site.store.sql("UPDATE tokens SET expires_at = issued_at WHERE id = ?", Long.valueOf(brief.at("/id")));
        assertThat(holder.get("/api/v1/me").status()).isEqualTo(401);
        assertThat(site.member()
                        .http()
                        .send("DELETE", "/api/v1/me/tokens/" + brief.at("/id"), null)
                        .problem())
                .isEqualTo("404 token.unknown");
    }

    @Test
    void aRetriedIssueMakesOneToken() {
        Http keyed = site.operator.with("Idempotency-Key", misty.player().name());

        assertThat(keyed.post(ADMIN + "/tokens", "{'operator':'oak'}").body())
                .contains("rb_")
                .isEqualTo(keyed.post(ADMIN + "/tokens", "{'operator':'oak'}").body());
    }

    @Test
    void oneSearchFindsANameAPartANumberAReceiptAndTokens() {
        StoredGame game = site.store.race(misty.player(), "a,b", 2, null).stored();
        String name = misty.player().name();

        for (String text : List.of(
                name.toLowerCase(Locale.ROOT), "Mis", misty.player().id().toString())) {
            assertThat(search(text).get("players").findValuesAsString("name"))
                    .as(text)
                    .contains(name);
        }
        for (Object text : List.of(
                "%23" + game.number(),
                game.header().id(),
                game.receipt(),
                game.receipt().substring(0, 12).toUpperCase(Locale.ROOT))) {
            assertThat(search(text).at("/games/0/game").asLong()).as("%s", text).isEqualTo(game.number());
        }
        assertThat(search(name).get("tokens").findValuesAsString("holder")).contains(name);
        assertThat(search("M%25_").findValues("id")).isEmpty();
        assertThat(site.operator.get("/admin/games?player=Mis").body()).contains("name=\"q\" value=\"Mis\"");
    }

    @Test
    void aDownloadNamesItsFlawedGames() {
        var race = site.store.race(misty.player(), "a,b", 2, null);
        try (Site.Forgery forged = site.forgeFirstRoll(race)) {
            Http.Answer backup = site.operator.post(ADMIN + "/backup", null);

            assertThat(backup.header("Rollbook-Flawed-Games")).isEqualTo(String.valueOf(race.number()));
            assertThat(site.operator.get(ADMIN + "/actions").at("/items/0/outcome"))
                    .endsWith("1 flawed");
        }
    }

    private JsonNode search(Object text) {
        return site.operator.get(ADMIN + "/search?q=" + text).json();
    }

    private Http.Answer issue(String json) {
        return site.operator.post(ADMIN + "/tokens", json);
    }

    private Http.Answer register(String json) {
        return site.stranger.post("/api/v1/players", json);
    }
}

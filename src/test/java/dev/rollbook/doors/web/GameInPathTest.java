package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.StoredGame;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class GameInPathTest {

    @Test
    void aRouteTakesAUuidOrTheStartOfAReceiptAndStillAsksWhoseGameItIs() {
        Site site = Site.shared();
        Site.Member owner = site.member();
        StoredGame race = site.store.race(owner.player(), "a,b", 2, null).stored();

        for (String game : List.of(race.header().id().toString(), race.receipt().substring(0, 12))) {
            assertThat(owner.http().get("/api/v1/games/" + game).at("/receipt")).isEqualTo(race.receipt());
            assertThat(site.member().http().get("/api/v1/games/" + game).status())
                    .isEqualTo(403);
            assertThat(site.stranger.get("/api/v1/games/" + game).status()).isEqualTo(401);
        }
        assertThat(owner.http().get("/api/v1/games/" + UUID.randomUUID()).problem())
                .isEqualTo("404 game.unknown");
    }

    @Test
    void aShareLinkOpensItsGameAndNoOtherHoweverTheGameIsNamed() {
        Site site = Site.shared();
        Site.Member owner = site.member();
        StoredGame race = site.store.race(owner.player(), "a,b", 2, null).stored();
        UUID other = site.store
                .race(owner.player(), "a,b", 2, null)
                .stored()
                .header()
                .id();
        String link = "?link="
                + owner.http()
                        .post("/api/v1/games/" + race.number() + "/share", null)
                        .at("/token");

        for (Object game :
                List.of(race.number(), race.header().id(), race.receipt().substring(0, 12))) {
            for (String route :
                    List.of("/api/v1/games/%s", "/api/v1/games/%s/events", "/games/%s", "/games/%s/timeline")) {
                assertThat(site.stranger.get(route.formatted(game) + link).status())
                        .as(route, game)
                        .isEqualTo(200);
            }
        }
        for (Object game : List.of(other, 999_999, UUID.randomUUID(), "ffffffffffff")) {
            assertThat(site.stranger.get("/api/v1/games/" + game + link).problem())
                    .isEqualTo("404 link.unknown");
        }
    }
}

package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import org.junit.jupiter.api.Test;

class CompetitionApiTest {

    private final Site site = Site.shared();
    private final Http organiser = site.member().http();

    @Test
    void anEntrantReadsItUntilRemovedAndThenCannotGiveOutALinkToIt() {
        Site.Member entrant = site.member();
        long game = organiser
                .post("/api/v1/competitions", "{'format':'league','type':'duel'}")
                .game();
        String competition = "/api/v1/competitions/" + game;
        String named = "{'player':'" + entrant.player().name() + "'}";

        organiser.post(competition + "/add", named);
        assertThat(entrant.http().get(competition).status()).isEqualTo(200);
        assertThat(entrant.http().get("/api/v1/games/" + game).status()).isEqualTo(200);

        organiser.post(competition + "/remove", named);
        assertThat(entrant.http().get(competition).status()).isEqualTo(403);
        assertThat(entrant.http().post("/api/v1/games/" + game + "/share", null).status())
                .isEqualTo(403);
    }
}

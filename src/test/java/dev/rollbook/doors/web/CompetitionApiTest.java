package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class CompetitionApiTest {

    private final Site site = Site.shared();
    private final Http organiser = site.member().http();

    @Test
    void itsPageSaysWhatTheReadersMatchWaitsForAndUntilWhen() {
        List<Site.Member> pair = List.of(site.member(), site.member());
        long game = organiser
                .post("/api/v1/competitions", "{'format':'league','type':'duel'}")
                .game();
        String competition = "/api/v1/competitions/" + game;
        pair.forEach(member -> organiser.post(
                competition + "/add", "{'player':'" + member.player().name() + "'}"));
        organiser.post(competition + "/start", "{}");
        String match = "/api/v1/games/" + organiser.get(competition).at("/fixtures/0/game");
        Http first = pair.get(0).http();
        String page = "/competitions/" + game;

        assertThat(first.get(page).body()).contains("Take your seat by", "0 of 2 seated");
        first.post(match + "/join", "{}");
        assertThat(first.get(page).body()).contains("You are seated", "1 of 2 seated");
        pair.get(1).http().post(match + "/join", "{}");
        assertThat(first.get(page).body())
                .contains(
                        "It is your turn",
                        ">in play<",
                        first.get(match).at("/deadline").substring(0, 16))
                .doesNotContain("Take your seat by");
    }

    @Test
    void itGoesOnWithoutABannedOrganiserAndTellsNobodyOfTheBan() {
        Site.Member banned = site.member();
        Http.Answer opened = banned.http().post("/api/v1/competitions", "{'format':'league','type':'duel'}");
        String competition = "/api/v1/competitions/" + opened.game();
        site.operator.send("PUT", "/api/v1/admin/players/" + banned.player().id() + "/ban", null);

        assertThat(organiser
                        .post(competition + "/join", "{'invite':'" + opened.at("/invite") + "'}")
                        .status())
                .isEqualTo(200);
        site.operator.post(
                competition + "/add", "{'player':'" + site.member().player().name() + "'}");
        assertThat(site.operator.post(competition + "/start", "{}").at("/phase"))
                .isEqualTo("playing");

        long other = organiser
                .post("/api/v1/competitions", "{'format':'league','type':'duel'}")
                .game();
        Http.Answer refused = organiser.post(
                "/api/v1/competitions/" + other + "/add",
                "{'player':'" + banned.player().name() + "'}");
        assertThat(refused.problem()).isEqualTo("422 competition.not-a-member");
        assertThat(refused.body()).doesNotContain("banned");
    }

    @Test
    void theOperatorsRetryIsStoredAndRecordedOnce() {
        long game = organiser
                .post("/api/v1/competitions", "{'format':'league','type':'duel'}")
                .game();
        String named = "{'player':'" + site.member().player().name() + "'}";
        Http retrying = site.operator.with("Idempotency-Key", UUID.randomUUID().toString());

        for (int sent = 0; sent < 2; sent++) {
            assertThat(retrying.post("/api/v1/competitions/" + game + "/add", named)
                            .status())
                    .isEqualTo(200);
        }

        assertThat(site.store.query("SELECT action FROM admin_actions WHERE subject = '#" + game + "'"))
                .hasSize(1);
    }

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

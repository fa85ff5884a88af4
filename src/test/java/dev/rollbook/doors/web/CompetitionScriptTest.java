package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Tabletop;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A club's routes, as a script uses them. */
class CompetitionScriptTest {

    private static final String COMPETITIONS = "/api/v1/competitions";

    private final Site site = Site.shared();
    private final Http organiser = site.member().http();
    private final Site.Member ash = site.member("ash");
    private final Site.Member misty = site.member("misty");
    private final Site.Member brock = site.member("brock");
    private String path;
    private String invite;

    @Test
    void aLeagueIsOpenedJoinedPlayedAndFollowedByItsLink() {
        open(
                "{'format':'league','type':'duel','title':'Spring','legs':2,'roundSeconds':600,'options':{'turnSeconds':90}}",
                ash,
                misty);
        assertThat(site.stranger.get(path).status()).isEqualTo(401);
        assertThat(shown().at("/phase")).isEqualTo("open");
        assertThat(organiser.post(path + "/start", null).at("/phase")).isEqualTo("playing");
        assertThat(shown().json()
                        .get("fixtures")
                        .valueStream()
                        .map(one -> one.get("round") + " " + one.get("game").isNull() + " " + one.get("result")))
                .containsExactly("1 false null", "2 true null");

        String match = "/api/v1/games/" + shown().at("/fixtures/0/game");
        assertThat(brock.http().post(match + "/join", null).problem()).endsWith("match.reserved");
        assertThat(ash.http().post(match + "/join", null).at("/phase")).isEqualTo("open");
        Http.Answer begun = misty.http().post(match + "/join", null);
        assertThat(Duration.between(Instant.parse(begun.at("/now")), Instant.parse(begun.at("/deadline")))
                        .toSeconds())
                .isBetween(60L, 90L);
        misty.http().post(match + "/moves", "{'move':'resign'}").game();
        assertThat(site.stranger.get(match + "?link=" + invite).at("/ending")).isEqualTo("resigned");
        organiser
                .post(path + "/rule", "{'fixture':2,'result':'draw','reason':'Rain'}")
                .game();

        Http.Answer over = shown();
        assertThat(over.at("/phase") + over.json().get("winners")).isEqualTo("over[\"" + name(ash) + "\"]");
        assertThat(over.json()
                        .get("table")
                        .valueStream()
                        .map(row -> row.get("rank") + " " + row.get("player").asString() + " " + row.get("points")))
                .containsExactly("1 " + name(ash) + " 4", "2 " + name(misty) + " 1");
        assertThat(site.operator.get("/admin/games?type=competition").body())
                .contains("Spring", "\"/games/" + over.game());
        Http.Answer page = site.operator.get("/games/" + over.game());
        assertThat(page.header("Location") + page.body()).contains("/competitions/" + over.game());
    }

    @Test
    void aMemberWhoIsAppointedOrganisesAndCanSeedByRating() {
        Tabletop table = new Tabletop(site.store);
        table.move(ash.player(), table.duel(ash.player(), brock.player()), "resign", Map.of());
        Site.Member fourth = site.member();
        Site.Member deputy = site.member();
        open("{'format':'knockout','type':'duel'}", ash, misty, brock, fourth);
        String remove = "{'player':'" + name(fourth) + "'}";

        assertThat(deputy.http().post(path + "/remove", remove).problem()).isEqualTo("403 auth.organiser-only");
        organiser.post(path + "/appoint", "{'player':'" + name(deputy) + "'}").game();
        deputy.http().post(path + "/remove", remove).game();
        JsonNode started =
                deputy.http().post(path + "/start", "{'ratings':true}").json();

        assertThat(started.get("entrants").valueStream().map(JsonNode::asString))
                .containsExactly(name(brock), name(misty), name(ash));
        assertThat(started.at("/fixtures/0/players")).hasToString("[\"" + name(brock) + "\",null]");
        assertThat(deputy.http().post(path + "/cancel", null).at("/phase")).isEqualTo("cancelled");
    }

    private void open(String body, Site.Member... entrants) {
        Http.Answer opened = organiser.post(COMPETITIONS, body);
        path = COMPETITIONS + "/" + opened.game();
        invite = opened.at("/invite");
        for (Site.Member entrant : entrants) {
            entrant.http().post(path + "/join", "{'invite':'" + invite + "'}").game();
        }
    }

    private Http.Answer shown() {
        return site.stranger.get(path + "?link=" + invite);
    }

    private static String name(Site.Member member) {
        return member.player().name();
    }
}

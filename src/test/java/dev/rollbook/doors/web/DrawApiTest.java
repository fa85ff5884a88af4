package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.KeptName;
import dev.rollbook.testing.Http;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DrawApiTest {

    private static final String DICE = "'numbers':{'count':13,'highest':6,'description':'Dice'}";
    private static final String ROLLED = "{'value':'1 2 3 4 5 6 1 2 3 4 5 6 1'}";
    private static final String SALT = "00112233445566778899aabbccddeeff";

    private final Site site = Site.shared();
    private final Http organiser = site.member().http();
    private final Http stranger = site.stranger;

    @Test
    void theEntrantsLinkEntersAndReadsAndOnlyThePrivateOneOrganises() {
        Http.Answer opened = organiser.post("/api/v1/draws", "{'title':'T','prizes':['P'],'byLink':true," + DICE + "}");
        String draw = "/api/v1/draws/" + opened.game();
        String link = linkIn(opened.at("/url"));
        String secret = linkIn(opened.at("/organiserUrl"));

        String own = "{'name':' Ann ','salt':'" + SALT + "'}";
        Http.Answer receipt = stranger.post(draw + "/enter" + link, own);
        assertThat(receipt.at("/entry")).isEqualTo(KeptName.of(SALT, "Ann").entry());
        assertThat(stranger.post(draw + "/enter" + link, own).body()).isEqualTo(receipt.body());
        assertThat(stranger.get(draw + link).body()).doesNotContain(secret.substring(6));
        assertThat(stranger.get(draw + "/entrants" + link).json().get("items")).hasSize(1);
        assertThat(stranger.post(draw + "/seal" + link, null).problem()).isEqualTo("403 game.not-yours");

        assertThat(stranger.post(draw + "/seal" + secret, null).at("/phase")).isEqualTo("sealed");
        assertThat(stranger.post(draw + "/enter" + link, own.replace("Ann", "Bo"))
                        .problem())
                .isEqualTo("409 draw.not-open");
        assertThat(stranger.post(draw + "/settle" + link, ROLLED).problem()).isEqualTo("403 game.not-yours");
        assertThat(stranger.post(draw + "/settle" + secret, ROLLED).at("/winners/0/name"))
                .isEqualTo("Ann");

        organiser.post(draw + "/organiser-link", null);
        assertThat(stranger.post(draw + "/forget" + secret, "{'all':true}").problem())
                .isEqualTo("404 link.unknown");
        assertThat(organiser.get("/api/v1/games/" + opened.game() + "/verify").at("/lead"))
                .contains(organiser.get(draw).at("/code"));
    }

    @Test
    void aBanStopsThePrivateLinkAndLeavesTheDrawToItsEntrantsAndTheOperator() {
        Site.Member owner = site.member();
        String terms = "{'title':'T','prizes':['P'],'entrants':[{'name':'Ann'}]," + DICE + "}";
        Http.Answer opened = owner.http().post("/api/v1/draws", terms);
        String draw = "/api/v1/draws/" + opened.game();
        String secret = linkIn(opened.at("/organiserUrl"));
        String ban = "/api/v1/admin/players/" + owner.player().id() + "/ban";

        site.operator.send("PUT", ban, null);

        assertThat(stranger.post(draw + "/seal" + secret, null).problem()).isEqualTo("404 link.unknown");
        assertThat(stranger.get(draw + linkIn(opened.at("/url"))).at("/phase")).isEqualTo("open");
        assertThat(site.operator.post(draw + "/seal", null).at("/phase")).isEqualTo("sealed");

        site.operator.send("DELETE", ban, null);

        assertThat(stranger.post(draw + "/settle" + secret, ROLLED).at("/phase"))
                .isEqualTo("drawn");
    }

    @Test
    void whileItsOwnerIsBannedPeopleStillEnterAndTheOperatorChangesTheList() {
        Site.Member owner = site.member();
        Http.Answer opened =
                owner.http().post("/api/v1/draws", "{'title':'T','prizes':['P'],'byLink':true," + DICE + "}");
        String draw = "/api/v1/draws/" + opened.game();
        site.operator.send("PUT", "/api/v1/admin/players/" + owner.player().id() + "/ban", null);

        assertThat(stranger.post(draw + "/enter" + linkIn(opened.at("/url")), "{'name':'Ann','salt':'" + SALT + "'}")
                        .body())
                .contains("\"number\":1");
        Http retrying = site.operator.with("Idempotency-Key", UUID.randomUUID().toString());
        for (int sent = 0; sent < 2; sent++) {
            assertThat(retrying.post(draw + "/entrants", "{'entrants':[{'name':'Bo'}]}")
                            .at("/entrants"))
                    .isEqualTo("2");
        }
        assertThat(site.operator.send("DELETE", draw + "/entrants/1", null).at("/entrants"))
                .isEqualTo("1");
        assertThat(owner.http()
                        .post(draw + "/entrants", "{'entrants':[{'name':'Cy'}]}")
                        .problem())
                .endsWith("auth.banned");
    }

    @Test
    void aLinkOpensNoOtherDrawAndABadEntrantAddsNobody() {
        String terms = "{'title':'T','prizes':['P'],'entrants':[{'name':'Ann'}]," + DICE + "}";
        Http.Answer first = organiser.post("/api/v1/draws", terms);
        Http.Answer second = organiser.post("/api/v1/draws", terms);
        String draw = "/api/v1/draws/" + second.game();

        assertThat(stranger.get(draw + linkIn(first.at("/organiserUrl"))).problem())
                .isEqualTo("404 link.unknown");
        assertThat(stranger.post(draw + "/enter" + linkIn(second.at("/url")), "{'name':'Bo','salt':'" + SALT + "'}")
                        .problem())
                .isEqualTo("409 draw.no-entry-link");
        assertThat(organiser
                        .post(draw + "/entrants", "{'entrants':[{'name':'Bo'},{'name':'Cy','tickets':0}]}")
                        .at("/detail"))
                .startsWith("Entrant 2");

        Http retrying = organiser.with("Idempotency-Key", UUID.randomUUID().toString());
        retrying.post(draw + "/entrants", "{'entrants':[{'name':'Bo'}]}");
        retrying.post(draw + "/entrants", "{'entrants':[{'name':'Bo'}]}");
        assertThat(organiser.get(draw).at("/entrants")).isEqualTo("2");
    }

    private static String linkIn(String url) {
        return "?link=" + url.substring(url.lastIndexOf('/') + 1);
    }
}

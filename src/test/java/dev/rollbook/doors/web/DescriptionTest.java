package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.members.Actor;
import dev.rollbook.members.DeviceCodes;
import dev.rollbook.testing.Http;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@link RoutesTest} holds every route to the document. These are the states that it does not reach. */
class DescriptionTest {
    private final Site site = Site.shared();
    private final Site.Member member = site.member();
    private final Description description = Description.shared();

    @Test
    void finishedGamesAndFullListsAreAsDescribed() {
        Http http = member.http();
        long race = site.store.race(member.player(), "a,b", 2, null).number();
        long adventure = site.store.adventure(member.player(), "forest", null).number();
        site.store.attackToTheEnd(member.player(), adventure);
        Http.Answer refused = http.post("/api/v1/calculations", "{'input':'-1'}");
        description.check("POST", "/api/v1/calculations", refused);

        for (long game : List.of(race, adventure, Long.parseLong(refused.at("/game")))) {
            for (String part : List.of("", "/events", "/replay", "/verify", "/export")) {
                description.check("GET", "/api/v1/games/{game}" + part, http.get("/api/v1/games/" + game + part));
            }
        }
        for (String list : List.of("games", "me/races", "me/pokemon", "standings/race", "standings/pokemon")) {
            Http.Answer answer = http.get("/api/v1/" + list);
            assertThat(answer.json().get("items")).as(list).isNotEmpty();
            description.check("GET", "/api/v1/" + list, answer);
        }
    }

    @Test
    void aUsedTokenIsAsDescribed() {
        DeviceCodes codes = site.store.get(DeviceCodes.class);
        codes.spend(codes.issueRecovery(Actor.inShell(), member.player()).secret(), false, null);

        Http.Answer answer = site.operator.get(
                "/api/v1/admin/tokens?player=" + member.player().name());

        assertThat(answer.json().findValuesAsString("status")).contains("used");
        description.check("GET", "/api/v1/admin/tokens", answer);
    }

    @Test
    void aFlawedGamesReportIsAsDescribed() {
        var race = site.store.race(member.player(), "a,b", 2, "flawed");
        try (Site.Forgery forgery = site.forgeFirstRoll(race)) {
            Http.Answer answer = member.http().get("/api/v1/games/" + race.number() + "/verify");

            assertThat(answer.json().get("flaws")).isNotEmpty();
            description.check("GET", "/api/v1/games/{game}/verify", answer);
        }
    }

    @Test
    void theDocumentRefusesWhatTheServerWouldNeverSay() {
        JsonNode game = member.http().post("/api/v1/adventures", null).json();
        JsonNode schema =
                Json.MAPPER.readTree("{\"$ref\":\"#/components/schemas/GameView\",\"unevaluatedProperties\":false}");
        List<Consumer<ObjectNode>> edits = List.of(
                view -> view.remove("seed"),
                view -> view.remove("pokeball"),
                view -> view.putNull("receipt"),
                view -> view.put("status", "paused"),
                view -> view.put("surprise", 1));

        assertThat(description.faults(schema, game)).isEmpty();
        assertThat(edits).allSatisfy(edit -> {
            ObjectNode edited = (ObjectNode) game.deepCopy();
            edit.accept(edited);
            assertThat(description.faults(schema, edited)).isNotEmpty();
        });
    }

    @Test
    void aRequestRequiresOnlyWhatTheServerDoes() {
        assertThat(description.document.at("/components/schemas/NewRace/required"))
                .map(JsonNode::asString)
                .containsExactlyInAnyOrder("names", "rounds");
    }
}

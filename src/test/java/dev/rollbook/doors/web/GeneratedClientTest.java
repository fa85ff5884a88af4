package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("tools")
class GeneratedClientTest {
    private final Site site = Site.shared();

    @Test
    void aTypeScriptClientMadeFromTheDescriptionCompilesAndPlaysADuel() {
        JsonNode played = Jar.finish(
                        new ProcessBuilder(".ci/client/run", site.server.url().toString()), "")
                .succeeded()
                .json();

        Http.Answer duel = site.operator.get("/api/v1/games/" + played.get("game"));
        assertThat(played.get("verdict").asString()).isEqualTo("verified");
        assertThat(played.get("turns").asInt()).isGreaterThan(2);
        assertThat(duel.at("/type") + " " + duel.at("/phase")).isEqualTo("duel over");
        Description.shared().check("GET", "/api/v1/games/{game}", duel);
        Description.shared().check("GET", "/api/v1/standings/duel", site.stranger.get("/api/v1/standings/duel"));
    }
}

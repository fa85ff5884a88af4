package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RequestBodiesTest {
    private final Http http = Site.shared().member().http();

    @Test
    void aMissingFieldIsNamedWithItsPathAndAMisspeltOneIsNamedFirst() {
        Http.Answer nested = http.post("/api/v1/draws", "{'title':'t','prizes':['p'],'numbers':{'count':2}}");

        assertThat(nested.problem()).isEqualTo("400 request.missing");
        assertThat(nested.at("/detail")).contains("numbers.highest");
        assertThat(http.post("/api/v1/calculations", "{'input':null}").problem())
                .isEqualTo("400 request.missing");
        assertThat(http.post("/api/v1/calculations", "{'imput':'1'}").problem()).isEqualTo("400 request.unknown-field");
    }

    @Test
    void aBodyThatMayBeLeftOutIsTheSameRequestAsAnEmptyOne() {
        Http keyed = http.with("Idempotency-Key", "same");
        String game = keyed.post("/api/v1/adventures", "{}").at("/game");

        for (String nothing : Arrays.asList(null, "", "null")) {
            Http.Answer again = keyed.post("/api/v1/adventures", nothing);
            assertThat(again.header("Location")).isEqualTo("/api/v1/games/" + game);
            assertThat(http.post("/api/v1/calculations", nothing).problem()).isEqualTo("400 request.json");
        }
    }
}

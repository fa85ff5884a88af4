package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.table.Seat;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Waits;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A hundred people on one address do what the match page does, under the default limits. */
@Tag("slow")
class FullRoomTest {

    private static final int SEATS = 100;

    @Test
    void aWholeRoomJoinsADerbyAndWatchesItToTheEnd() {
        ExecutorService people = Executors.newCachedThreadPool();
        try (Site site = Site.shared().beside(Map.of())) {
            Http host = site.member().http();
            Http.Answer opened =
                    host.post("/api/v1/games", "{'type':'derby','options':{'prizes':3,'revealSeconds':600}}");

            List<CompletableFuture<JsonNode>> room = IntStream.range(0, SEATS)
                    .mapToObj(person -> CompletableFuture.supplyAsync(
                            () -> attend(site.stranger, opened.game(), opened.at("/invite"), "room " + person), people))
                    .toList();
            // One who is turned away would leave the others waiting for ever.
            room.forEach(person -> person.whenComplete((game, failure) -> Optional.ofNullable(failure)
                    .ifPresent(cause -> room.forEach(other -> other.completeExceptionally(cause)))));
            List<JsonNode> seen = room.stream().map(CompletableFuture::join).toList();

            assertThat(seen).map(game -> game.get("seat").asInt()).doesNotHaveDuplicates();
            assertThat(seen)
                    .map(game -> game.get("winners"))
                    .containsOnly(
                            host.get("/api/v1/games/" + opened.game()).json().get("winners"));
            assertThat(host.get("/api/v1/games/" + opened.game() + "/verify").body())
                    .contains("\"verified\"", "The secrets of 100 of 100 seats");
        } finally {
            people.shutdownNow();
        }
    }

    private static JsonNode attend(Http stranger, long number, String invite, String name) {
        String game = "/api/v1/games/" + number;
        ok(() -> stranger.get("/join/" + invite));
        Http person = stranger.as(ok(() -> stranger.post("/api/v1/players", "{'name':'" + name + "'}"))
                .at("/token"));
        JsonNode seen = answered(() ->
                person.post(game + "/join", "{'invite':'" + invite + "','pledge':'" + Seat.pledgeOf(name) + "'}"));
        boolean revealed = false;
        try (Stream<String> stream =
                person.lines(game + "/stream?after=" + seen.get("version").asInt())) {
            Iterator<String> lines = stream.iterator();
            while (!seen.get("phase").asString().equals("over")) {
                if (!revealed && seen.get("phase").asString().equals("revealing")) {
                    seen = answered(() -> person.post(game + "/reveal", "{'secret':'" + name + "'}"));
                    revealed = true;
                } else if (lines.next().equals("id: " + (seen.get("version").asInt() + 1))) {
                    Waits.pause(30 * seen.get("seats").size());
                    seen = answered(() -> person.get("/games/" + number + "/timeline"))
                            .get("game");
                }
            }
        }
        ok(() -> person.get(game + "/export"));
        return seen;
    }

    /** How long a request waits for its turn depends on the machine, so that refusal alone is tried again. */
    private static Http.Answer ok(Supplier<Http.Answer> request) {
        Http.Answer answer = request.get();
        if (answer.body().contains("limit.waited")) {
            return ok(request);
        }
        assertThat(answer.status()).as(answer.body()).isBetween(200, 201);
        return answer;
    }

    private static JsonNode answered(Supplier<Http.Answer> request) {
        return ok(request).json();
    }
}

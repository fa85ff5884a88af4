package dev.rollbook.load;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to ask too much. Each gives the outcome of every request: its status, and the code of a refusal. */
final class Greedy {
    private static final String JSON = "Content-Type: application/json";
    private static final AtomicInteger NAMES = new AtomicInteger();

    private final Http stranger;
    private final Stage stage;

    Greedy(Http stranger, Stage stage) {
        this.stranger = stranger;
        this.stage = stage;
    }

    Http newPlayer() {
        String name = "{'name':'player " + NAMES.incrementAndGet() + "'}";
        return stranger.as(stranger.post("/api/v1/players", name).at("/token"));
    }

    List<String> unfinishedBodies(int connections, int sent) {
        String part = " ".repeat(sent);
        return outcomes(
                Stream.generate(() -> Wire.asking(stranger, "POST /api/v1/players", JSON, "Content-Length: 1000000")
                                .send(part))
                        .limit(connections)
                        .toList());
    }

    /** The next byte would come after ten seconds, which is when the time for a body is up. */
    List<String> drippingBodies(int connections) {
        return outcomes(Stream.generate(() -> Wire.asking(stranger, "POST /api/v1/players", JSON, "Content-Length: 100")
                        .send("{"))
                .limit(connections)
                .toList());
    }

    List<String> largestRaces(int races, int players) {
        List<Http> all = Stream.generate(this::newPlayer).limit(players).toList();
        String race = "{'names':'" + Stage.HUNDRED_CARS + "','rounds':1000}";
        return together(races, races, i -> outcome(all.get(i % players).post("/api/v1/races", race)));
    }

    List<String> standings(int atOnce) {
        Http reader = newPlayer();
        return together(100, atOnce, i -> outcome(reader.get("/api/v1/standings/race")));
    }

    List<String> refusedCalculations(int count) {
        Http player = newPlayer();
        String input = "{'input':'" + "가".repeat(100_000) + "'}";
        return together(count, 4, i -> outcome(player.post("/api/v1/calculations", input)));
    }

    List<String> staleMoves(int count) {
        Stage.Member owner = stage.hoarders().get(0);
        String path = "/api/v1/races/" + owner.games().get(0) + "/advance";
        return together(count, count, i -> outcome(stranger.as(owner.token()).post(path, "{'expectedVersion':1}")));
    }

    List<String> streamsOnLongRaces() {
        List<Wire> wires = stage.hoarders().stream()
                .flatMap(owner -> owner.games().stream().map(game -> watch(stranger, owner, game)))
                .toList();
        // Nobody reads them, so each leaves the server with events that it cannot send.
        Waits.pause(5000);
        return outcomes(wires);
    }

    /** Sixteen for each player, from that many addresses. Every stream that opens has to see the next move. */
    List<String> streams(int players, int addresses) {
        List<String> outcomes = new ArrayList<>();
        List<Wire> open = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            Stage.Member owner = stage.crowd().get(i);
            Http from = addresses == 1 ? stranger : stranger.with("X-Forwarded-For", "192.0.2." + i % addresses);
            for (int place = 0; place < 16; place++) {
                Wire wire = watch(from, owner, owner.games().get(0));
                outcomes.add(wire.outcome());
                open.add(wire);
            }
        }
        for (int i = 0; i < players; i++) {
            Stage.Member owner = stage.crowd().get(i);
            Http.Answer moved = stranger.as(owner.token())
                    .post("/api/v1/races/" + owner.games().get(0) + "/advance", "{}");
            String event = "id: " + moved.at("/version") + "\n";
            for (int at = 16 * i; at < 16 * (i + 1); at++) {
                if (outcomes.get(at).equals("200")
                        && !open.get(at).readUpTo(event).endsWith(event)) {
                    outcomes.set(at, "missed the move");
                }
            }
        }
        open.forEach(Wire::close);
        return outcomes;
    }

    List<String> heads() {
        Stage.Member owner = stage.crowd().get(stage.crowd().size() - 1);
        long game = owner.games().get(0);
        String path = "/api/v1/games/" + game + "/stream";
        List<String> outcomes = new ArrayList<>(
                together(16, 1, i -> outcome(stranger.as(owner.token()).send("HEAD", path, null))));
        outcomes.addAll(outcomes(List.of(watch(stranger, owner, game))));
        return outcomes;
    }

    /** The header only names the address. Every request goes to loopback. */
    List<String> forwardedAs(String form) {
        return together(
                2000,
                2,
                i -> outcome(
                        stranger.with("X-Forwarded-For", form.formatted(i + 1)).get("/health")));
    }

    List<String> refusedRegistrations() {
        List<String> outcomes =
                new ArrayList<>(together(220, 2, i -> outcome(stranger.post("/api/v1/players", "{'name':'ranked'}"))));
        outcomes.add(outcome(stranger.post("/api/v1/players", "{'name':'after the refusals'}")));
        return outcomes;
    }

    /** From a second terminal, so that it runs in the server's heap. */
    List<String> importOfALongLine(Jar jar, Path file) {
        try {
            Files.writeString(
                    file, "{\"record\":\"rollbook-export\",\"format\":1}\n[" + "{},".repeat(2_500_000) + "{}]\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Output output = jar.run("import", "--file", file.toString());
        return List.of(output.errors().size() == 1 && output.err().contains("line 2") ? "refused" : output.toString());
    }

    /** Not greedy: a hundred people on one address join a match, each with a page, a stream and six requests at once. */
    List<String> fullRoom() {
        Http room = stranger.with("X-Forwarded-For", "198.51.100.1");
        Http host = newPlayer();
        Http.Answer opened = host.post("/api/v1/games", "{'type':'derby'}");
        String match = "/api/v1/games/" + opened.game();
        String invite = opened.at("/invite");
        List<Wire> streams = Collections.synchronizedList(new ArrayList<>());
        List<String> outcomes = Collections.synchronizedList(new ArrayList<>());
        together(100, 100, i -> {
            outcomes.add(outcome(room.get("/games/" + opened.game() + "?link=" + invite)));
            String token =
                    room.post("/api/v1/players", "{'name':'seat " + i + "'}").at("/token");
            outcomes.add(outcome(room.as(token).post(match + "/join", "{'invite':'" + invite + "'}")));
            streams.add(watch(room, new Stage.Member(token, List.of()), opened.game()));
            outcomes.addAll(outcomes(Stream.generate(() -> Wire.asking(room.as(token), "GET " + match))
                    .limit(6)
                    .toList()));
            return token;
        });
        outcomes.addAll(outcomes(streams));
        outcomes.add(host.get(match).json().get("seats").size() == 100 ? "200" : "seats are missing");
        return outcomes;
    }

    private static Wire watch(Http from, Stage.Member owner, long game) {
        return Wire.asking(from.as(owner.token()), "GET /api/v1/games/" + game + "/stream");
    }

    private static List<String> outcomes(List<Wire> wires) {
        List<String> outcomes = wires.stream().map(Wire::outcome).toList();
        wires.forEach(Wire::close);
        return outcomes;
    }

    private static String outcome(Http.Answer answer) {
        return answer.status() < 400 ? String.valueOf(answer.status()) : answer.problem();
    }

    private static List<String> together(int count, int atOnce, IntFunction<String> request) {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        try {
            List<CompletableFuture<String>> all = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> request.apply(i), threads))
                    .toList();
            return all.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}

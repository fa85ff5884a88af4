package dev.rollbook.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to ask too much of the socket. Each gives what became of every socket or message. */
final class GreedySockets {
    private static final int TEXT = 1;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final Pattern CODE = Pattern.compile("\"code\":\"([^\"]+)");

    private final Http stranger;
    private final Stage stage;
    private final Greedy greedy;

    GreedySockets(Http stranger, Stage stage, Greedy greedy) {
        this.stranger = stranger;
        this.stage = stage;
        this.greedy = greedy;
    }

    /** They neither sign in nor say anything, and wait to be closed. */
    List<String> silentStrangers(int sockets) {
        return each(
                sockets,
                stranger.with("X-Forwarded-For", "198.51.100.2"),
                wire -> {},
                wire -> codeIn(wire.readToTheEnd()));
    }

    /** Each stops just short of the longest message. */
    List<String> unfinishedMessages(int players) {
        List<Wire> wires = Stream.generate(greedy::newPlayer)
                .limit(players)
                .flatMap(player -> Stream.generate(() -> opened(player)).limit(16))
                .toList();
        wires.forEach(wire -> wire.sendUnfinished(" ".repeat(65_000)));
        return ended(wires, wire -> codeIn(wire.readToTheEnd()));
    }

    /** One player sends all the moves on sixteen sockets before reading any answer. */
    List<String> movesAtOnce(int onEach) {
        Http player = greedy.newPlayer();
        long game = player.post("/api/v1/races", "{'names':'a,b','rounds':1000,'stepped':true}")
                .game();
        String move = "{\"id\":1,\"game\":" + game + ",\"move\":\"advance\"}";
        return each(16, player, wire -> IntStream.range(0, onEach).forEach(i -> wire.sendFrame(TEXT, move)), wire -> {
            boolean all = IntStream.range(0, onEach)
                    .allMatch(i -> wire.readUpTo("{\"id\":1,").endsWith("{\"id\":1,"));
            return all ? "answered" : "closed";
        });
    }

    List<String> pings() {
        return each(
                16,
                greedy.newPlayer(),
                wire -> IntStream.range(0, 5000).allMatch(i -> wire.sendFrame(PING, "")),
                wire -> codeIn(wire.readToTheEnd()));
    }

    /** Each asks for the whole of a long race, and reads nothing until the server has hung up. */
    List<String> deafWatchers() {
        List<Wire> wires = new ArrayList<>();
        for (Stage.Member owner : stage.hoarders()) {
            for (long game : owner.games()) {
                wires.add(opened(stranger.as(owner.token())));
                wires.get(wires.size() - 1).sendFrame(TEXT, "{\"id\":1,\"watch\":" + game + "}");
            }
        }
        return ended(wires, wire -> {
            Waits.until("it is dropped", () -> {
                Waits.pause(50);
                return !wire.sendFrame(PONG, "");
            });
            return "closed";
        });
    }

    /** Sixteen for each player, from sixteen addresses. Every socket has to see the next move. */
    List<String> watchers(int players) {
        List<Stage.Member> owners = stage.crowd().subList(0, players);
        List<Wire> wires = new ArrayList<>();
        for (int i = 0; i < 16 * players; i++) {
            Stage.Member owner = owners.get(i / 16);
            wires.add(opened(stranger.as(owner.token()).with("X-Forwarded-For", "192.0.2." + i % 16)));
            wires.get(i).sendFrame(TEXT, "{\"id\":1,\"watch\":" + owner.games().get(0) + "}");
        }
        List<String> events = owners.stream()
                .map(owner -> stranger.as(owner.token())
                        .post("/api/v1/races/" + owner.games().get(0) + "/advance", "{}"))
                .map(moved -> "{\"version\":" + moved.at("/version") + ",")
                .toList();
        return ended(wires, wire -> {
            String event = events.get(wires.indexOf(wire) / 16);
            return wire.readUpTo(event).endsWith(event) ? "saw the move" : "missed the move";
        });
    }

    private static List<String> each(int sockets, Http client, Consumer<Wire> greed, Function<Wire, String> outcome) {
        List<Wire> wires = Stream.generate(() -> opened(client)).limit(sockets).toList();
        wires.forEach(greed);
        return ended(wires, outcome);
    }

    private static Wire opened(Http client) {
        Wire wire = Wire.upgrading(client);
        assertThat(wire.outcome()).isEqualTo("101");
        return wire;
    }

    private static List<String> ended(List<Wire> wires, Function<Wire, String> outcome) {
        List<String> outcomes = wires.stream().map(outcome).toList();
        wires.forEach(Wire::close);
        return outcomes;
    }

    private static String codeIn(String received) {
        Matcher code = CODE.matcher(received);
        return code.find() ? code.group(1) : "closed";
    }
}

package dev.rollbook.load;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Running;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Greedy clients against {@code serve} in a 256 MB heap, beside a polite player on the same address. With
 * {@code -Dload=all} it plays every row at full size under the default limits. Times are printed and never asserted.
 */
@Tag("slow")
class LoadIT {
    private static final boolean WHOLE = "all".equals(System.getProperty("load"));
    private static final String BUSY = "429 limit\\.[a-z]+";

    private final SoftAssertions softly = new SoftAssertions();
    private PolitePlayer polite;
    private PolitePlayer.Moves usual;

    @Test
    @Timeout(1800)
    void noGreedyClientCostsThePolitePlayerAMove(@TempDir Path home) throws IOException {
        Stage stage = WHOLE ? Stage.set(home, 30_000, 320, 8, 11) : Stage.set(home, 0, 15, 1, 1);
        Jar jar = Jar.in(home);
        try (Running server = new Running(serve(jar))) {
            server.await("it listens", () -> server.output().contains("{\"url\""));
            Greedy greedy = new Greedy(new Http(url(server)), stage);
            warmUp(greedy);
            quickRows(greedy);
            socketRows(new GreedySockets(new Http(url(server)), stage, greedy));
            if (WHOLE) {
                slowRows(greedy, jar, home);
            }
            assertThat(server.isAlive()).as(server.output()).isTrue();
        }
        softly.assertThat(Files.readString(home.resolve("rollbook.log"))).doesNotContain(" ERROR ");
        softly.assertAll();
    }

    private void quickRows(Greedy greedy) {
        String late = "408 request.timeout|" + BUSY;
        row("300 bodies stop short of 1 MB", late, () -> greedy.unfinishedBodies(300, 990_000));
        row("410 bodies drip", late, () -> greedy.drippingBodies(410));
        int races = WHOLE ? 64 : 8;
        row(races + " largest races at once", "201|" + BUSY, () -> greedy.largestRaces(races, 1));
        int stale = WHOLE ? 200 : 16;
        row(stale + " stale moves on a long race", "409 game.stale|" + BUSY, () -> greedy.staleMoves(stale));
        row("14 players open 16 streams each", "200", () -> greedy.streams(14, 1));
        row("16 HEADs on a stream, then a GET", "200", greedy::heads);
        // Only a machine that is far too slow makes them wait that long.
        row("100 on one address join a match", "200|429 limit.waited", greedy::fullRoom);
    }

    private void socketRows(GreedySockets greedy) {
        int strangers = WHOLE ? 200 : 50;
        row(strangers + " sockets of silent strangers", "auth.required", () -> greedy.silentStrangers(strangers));
        int players = WHOLE ? 20 : 4;
        row(
                16 * players + " messages stop short of 64 KB",
                "request.timeout|limit.uploads|closed",
                () -> greedy.unfinishedMessages(players));
        row("16 sockets send 30 moves at once", "answered", () -> greedy.movesAtOnce(30));
        row("16 sockets flood with pings", "closed", greedy::pings);
        row((WHOLE ? 88 : 1) + " deaf sockets on long races", "closed", greedy::deafWatchers);
        int watching = WHOLE ? 313 : 14;
        row(16 * watching + " sockets watch", "saw the move", () -> greedy.watchers(watching));
    }

    private void slowRows(Greedy greedy, Jar jar, Path home) {
        row("64 largest races, by 16 players", "201|" + BUSY, () -> greedy.largestRaces(64, 16));
        row("100 standings, 8 at once", "200|" + BUSY, () -> greedy.standings(8));
        row("100 standings at once", "200|" + BUSY, () -> greedy.standings(100));
        long size = home.resolve("rollbook.mv.db").toFile().length();
        row("1,100 refused calculations", "422 fault.*|" + BUSY, () -> greedy.refusedCalculations(1100));
        System.out.printf(
                "  The file grew by %d MB.%n",
                (home.resolve("rollbook.mv.db").toFile().length() - size) >> 20);
        row("88 streams on long races", "200", greedy::streamsOnLongRaces);
        row("5,008 streams from 16 addresses", "200", () -> greedy.streams(313, 16));
        for (String form : List.of("2001:db8:5::%d", "203.0.113.7:%d", "x%d, 192.168.1.5")) {
            softly.assertThat(row(
                            "X-Forwarded-For: " + form.replace("%d", "N"),
                            "200|" + BUSY,
                            () -> greedy.forwardedAs(form)))
                    .containsKey("429 limit.requests");
        }
        row("220 refused registrations, then one", "409 player.taken|201", greedy::refusedRegistrations);
        row("an import with a line of 7.5 MB", "refused", () -> greedy.importOfALongLine(jar, home.resolve("long")));
    }

    private void warmUp(Greedy greedy) {
        for (int player = 0; player < (WHOLE ? 4 : 1); player++) {
            PolitePlayer early = new PolitePlayer(greedy.newPlayer());
            for (int move = 0; move < (WHOLE ? 1000 : 30); move++) {
                early.move();
            }
        }
        polite = new PolitePlayer(greedy.newPlayer());
        usual = polite.play(WHOLE ? 200 : 10, () -> true);
        System.out.printf(
                Locale.ROOT,
                "Alone, a move takes %.1f ms at the median and %.1f ms at the 95th percentile.%n%-36s %6s %6s %7s %7s %8s  %s%n",
                usual.at(0.5),
                usual.at(0.95),
                "Beside",
                "moves",
                "errors",
                "median",
                "95th",
                "longest",
                "The greedy client got");
    }

    private Map<String, Long> row(String name, String allowed, Supplier<List<String>> greed) {
        CompletableFuture<List<String>> running =
                CompletableFuture.supplyAsync(greed, work -> new Thread(work).start());
        PolitePlayer.Moves moves = polite.play(3, running::isDone);
        List<String> outcomes =
                running.exceptionally(failure -> List.of(failure.toString())).join();
        Map<String, Long> counts = outcomes.stream().collect(groupingBy(outcome -> outcome, TreeMap::new, counting()));
        System.out.printf(
                Locale.ROOT,
                "%-36s %6d %6d %6.1fx %6.1fx %5.0f ms  %s%n",
                name,
                moves.times().size(),
                moves.errors().size(),
                moves.at(0.5) / usual.at(0.5),
                moves.at(0.95) / usual.at(0.95),
                moves.at(1),
                counts);
        softly.assertThat(moves.errors()).as(name).isEmpty();
        softly.assertThat(counts.keySet()).as(name).isNotEmpty().allMatch(outcome -> outcome.matches(allowed));
        return counts;
    }

    private static ProcessBuilder serve(Jar jar) {
        ProcessBuilder builder = jar.process("serve", "--port", "0", "--json", "--no-link");
        builder.command().add(1, "-Xmx256m");
        builder.environment().put("ROLLBOOK_TRUST_PROXY", "true");
        if (WHOLE) {
            // As the launcher starts a server, with the optimising compiler.
            builder.command().removeIf(option -> option.startsWith("-XX:"));
            builder.command().add(1, "-XX:+UseParallelGC");
        } else {
            builder.environment().put("ROLLBOOK_BODY_SECONDS", "2");
        }
        return builder;
    }

    private static URI url(Running server) {
        String started = server.output()
                .lines()
                .filter(line -> line.startsWith("{\"url\""))
                .findFirst()
                .orElseThrow();
        return URI.create(Json.MAPPER.readTree(started).get("url").asString());
    }
}

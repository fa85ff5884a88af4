package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.Wire;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class StreamTest {
    private final Site site = Site.shared();
    private final Site.Member member = site.member();
    private final StoredGame race =
            site.store.steppedRace(member.player(), "a,b", 2, null).stored();
    private final String path = "/api/v1/games/" + race.number() + "/stream";

    @Test
    void itResumesAfterTheLastEventIdAndFollowsPlayElsewhereToTheEnd() {
        Iterator<String> lines = member.http()
                .with("Last-Event-ID", "2")
                .lines(path + "?after=1")
                .iterator();
        List<String> seen = new ArrayList<>();

        readUpTo("id: 3", lines, seen);
        site.store.advance(member.player(), race.number(), 1);
        readUpTo("id: 4", lines, seen);
        site.store.advance(member.player(), race.number(), 1);
        lines.forEachRemaining(seen::add);

        assertThat(seen)
                .filteredOn(line -> line.matches("(id|event):.*"))
                .containsExactly("id: 3", "id: 4", "id: 5", "id: 6", "event: end");
        assertThat(String.join("\n", seen))
                .contains("\"type\":\"RaceFinished\"")
                .doesNotContain(race.seed());
        assertThat(member.http().with("Last-Event-ID", "6").get(path).status()).isEqualTo(204);
        assertThat(member.http().with("Last-Event-ID", "7").get(path).problem()).isEqualTo("400 request.parameter");
    }

    @Test
    void aTokenHasSixteenStreamsAndLosesThemWhenItIsRevoked() {
        Http http = member.http();
        List<Stream<String>> open =
                Stream.generate(() -> http.lines(path + "?after=3")).limit(16).toList();
        assertThat(http.get(path).problem()).isEqualTo("429 limit.streams");

        Tokens tokens = site.store.get(Tokens.class);
        tokens.revoke(
                Actor.inShell(),
                tokens.check(member.token()).orElseThrow().token().id());
        site.store.advance(member.player(), race.number(), 1);

        assertThat(open.stream().flatMap(lines -> lines)).isNotEmpty().noneMatch(line -> line.startsWith("data:"));
    }

    @Test
    void headTakesNoPlace() {
        for (int i = 0; i < 20; i++) {
            Http.Answer answer = member.http().send("HEAD", path, null);

            assertThat(answer.status()).isEqualTo(200);
            assertThat(answer.header("Content-Type")).isEqualTo("text/event-stream");
        }
    }

    @Test
    void streamsAskedForAtOnceAllFollowPlayAndGiveTheirPlacesBack() {
        for (int round = 1; round <= 2; round++) {
            List<Wire> wires = Stream.generate(() -> Wire.asking(member.http(), "GET " + path))
                    .limit(16)
                    .toList();
            assertThat(wires)
                    .allSatisfy(wire -> assertThat(wire.readUpTo("id: 3")).startsWith("HTTP/1.1 200"));
            long open = openStreams();

            String next = "id: "
                    + site.store.advance(member.player(), race.number(), 1).version();

            assertThat(wires).allSatisfy(wire -> assertThat(wire.readUpTo(next)).endsWith(next));
            wires.forEach(Wire::close);
            Waits.until("the places are free", () -> openStreams() <= open - 16);
        }
    }

    @Test
    void anIdleStreamEndsWhenItsTokenIsRevoked() {
        try (Wire wire = Wire.asking(member.http(), "GET " + path)) {
            wire.readUpTo("id: 3");
            Tokens tokens = site.store.get(Tokens.class);
            tokens.revoke(
                    Actor.inShell(),
                    tokens.check(member.token()).orElseThrow().token().id());

            assertThat(wire.readToTheEnd()).doesNotContain("event: end");
        }
    }

    @Test
    void aLongGameReachesANarrowConnectionWholeAndInOrder() {
        String cars =
                String.join(",", IntStream.range(0, 100).mapToObj(i -> "c" + i).toList());
        StoredGame large =
                site.store.race(member.player(), cars, 1000, "narrow").stored();

        try (Wire wire = Wire.asking(member.http(), "GET /api/v1/games/" + large.number() + "/stream")) {
            String all = wire.readToTheEnd();

            assertThat(all.lines().filter(line -> line.startsWith("id: ")))
                    .containsExactlyElementsOf(IntStream.rangeClosed(1, large.version())
                            .mapToObj(version -> "id: " + version)
                            .toList());
            assertThat(all).endsWith("event: end\ndata: {}\n\n");
        }
    }

    @Test
    void aWatcherThatReadsNothingIsDroppedWhileTheGameGoesOn() {
        String cars =
                String.join(",", IntStream.range(0, 100).mapToObj(i -> "c" + i).toList());
        long game =
                site.store.steppedRace(member.player(), cars, 1000, "unread").number();
        int version = site.store.advance(member.player(), game, 999).version();
        try (Site own = site.beside(Site.NO_LIMITS);
                Wire wire = Wire.asking(own.stranger.as(member.token()), "GET /api/v1/games/" + game + "/stream")) {
            assertThat(wire.outcome()).isEqualTo("200");

            Waits.until(
                    "it is dropped",
                    () -> own.server.bean("streams", Streams.class).count() == 0);

            assertThat(wire.readToTheEnd()).contains("id: 1\n").doesNotContain("id: " + version + "\n");
        }
    }

    @Test
    @Tag("postgres")
    void aNodeHearsOfAnothersCommandAndItsStreamFollows(@TempDir Path home) throws InterruptedException {
        Settings database = Postgres.newDatabase(home);
        try (TestStore here = TestStore.with(database);
                TestStore there = TestStore.with(database);
                Site node = new Site(here, Site.NO_LIMITS)) {
            BlockingQueue<Long> heard = new LinkedBlockingQueue<>();
            Runnable stop = here.get(Announcements.class).subscribeToOtherNodes(heard::add);
            Site.Member owner = node.member();
            long game = there.steppedRace(owner.player(), "a,b", 1000, null).number();
            try (Wire wire = Wire.asking(owner.http(), "GET /api/v1/games/" + game + "/stream")) {
                wire.readUpTo("id: 3");
                String latest;
                do {
                    latest = "id: " + there.advance(owner.player(), game, 1).version();
                } while (!Long.valueOf(game).equals(heard.poll(200, TimeUnit.MILLISECONDS)));

                assertThat(wire.readUpTo(latest)).endsWith(latest);
            }
            stop.run();
        }
    }

    private long openStreams() {
        return site.server.bean("streams", Streams.class).count();
    }

    private static void readUpTo(String wanted, Iterator<String> lines, List<String> seen) {
        while (!seen.contains(wanted)) {
            seen.add(lines.next());
        }
    }
}

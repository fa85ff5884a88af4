package dev.rollbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.access.Actor;
import dev.rollbook.access.Tokens;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.testing.Http;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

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

    private static void readUpTo(String wanted, Iterator<String> lines, List<String> seen) {
        while (!seen.contains(wanted)) {
            seen.add(lines.next());
        }
    }
}

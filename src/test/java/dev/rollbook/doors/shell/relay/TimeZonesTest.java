package dev.rollbook.doors.shell.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Output;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** A time without an offset is that of the terminal at which it is typed. */
class TimeZonesTest extends WithTerminals {
    private static final Place SEOUL = new Place(".", ".", "Asia/Seoul", "");

    @Test
    void aSecondTerminalsTimeIsItsOwnAndIsShownBack() {
        Terminal first = terminal().type("add 1").shows("1");

        Output typed = new Terminal(settings, WithTerminals::start, SEOUL, "en", null)
                .type(
                        "match new derby closesAt=2030-01-31T21:00 --json",
                        "game new derby CLOSESAT=2030-01-31 --json",
                        "match new derby closesAt=2030-01-31T21:00Z --json")
                .finish();
        first.finish();

        assertThat(typed.jsonLines())
                .extracting(
                        match -> Instant.parse(match.get("deadline").asString()).toString())
                .containsExactly("2030-01-31T12:00:00Z", "2030-01-31T15:00:00Z", "2030-01-31T21:00:00Z");
        assertThat(typed.err()).contains("closesAt: 2030-01-31 21:00 in Asia/Seoul, which is 2030-01-31 12:00 UTC");
    }

    @Test
    void soAreAnExpiryAndTheEndsOfAPeriod() {
        assertThat(inSeoul("token", "issue", "ash", "--expires", "2030-01-31T21:00", "--json")
                        .out())
                .contains("\"expiresAt\":\"2030-01-31T12:00:00");
        assertThat(inSeoul("player", "invite", "--expires", "2030-01-31", "--json")
                        .out())
                .contains("\"expiresAt\":\"2030-01-30T15:00:00");
        assertThat(inSeoul("leaderboard", "race", "--since", "2030-01-31", "--until", "2030-01-31")
                        .err())
                .contains("2030-01-30 15:00 UTC", "2030-01-31 15:00 UTC");
    }

    private static Output inSeoul(String... command) {
        return new Terminal(settings, WithTerminals::start, SEOUL, "en", null, command).finish();
    }
}

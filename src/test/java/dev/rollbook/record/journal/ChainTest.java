package dev.rollbook.record.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Sha256;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The hashes worked out by hand from docs/audit.md, with none of the product's framing. */
class ChainTest {

    private static final Header HEADER =
            new Header(new UUID(0, 1), "race", new UUID(0, 2), 1, "hmac-sha256-v1", "c0ffee", "played");

    @Test
    void theHeaderStartsTheChain() {
        assertThat(Chain.start(HEADER))
                .isEqualTo(Sha256.of("15:rollbook-game-1" + "36:00000000-0000-0000-0000-000000000001" + "4:race"
                        + "36:00000000-0000-0000-0000-000000000002" + "1:1" + "14:hmac-sha256-v1" + "6:c0ffee"
                        + "6:played"));
    }

    @Test
    void aCommandCoversThePreviousHashItselfAndItsEventsByUtf8Length() {
        List<StoredEvent> events = List.of(new StoredEvent(12, 3, "Done", 1, "\"가\""));

        assertThat(Chain.next("abc", 3, "Go", "{}", Instant.parse("2026-01-02T03:04:05Z"), events))
                .isEqualTo(Sha256.of("3:abc1:32:Go2:{}24:2026-01-02T03:04:05.000Z1:1" + "2:124:Done1:15:\"가\""));
    }

    @Test
    void theCommitmentIsThePrefixedHashOfTheSeed() {
        assertThat(Seed.commitmentTo("42"))
                .isEqualTo("1c3ed8e376b617da8d4103703d2ab59a38f8d40d20cad42053da3277bb93b7e7");
    }
}

package dev.rollbook.games.competition.rules;

import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result, more time or a withdrawal: one of the three.
 *
 * @param by null for the operator
 */
public record OrganisersRuling(
        @Nullable UUID by,
        int fixture,
        Fixture.@Nullable Outcome outcome,
        @Nullable Instant until,
        @Nullable UUID withdraws,
        String reason) {

    private static final int MAX_REASON_LENGTH = 200;

    void check() {
        if (Stream.<@Nullable Object>of(outcome, until, withdraws)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new Rejection("competition.rule-what");
        }
        Names.check("competition.reason", reason, MAX_REASON_LENGTH);
    }
}

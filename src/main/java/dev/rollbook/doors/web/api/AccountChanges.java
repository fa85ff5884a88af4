package dev.rollbook.doors.web.api;

import dev.rollbook.doors.web.http.RateLimit;
import dev.rollbook.record.journal.Player;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Keeps one player from filling the admin record. */
@Component
public final class AccountChanges {
    private static final int PER_HOUR = 60;

    private final RateLimit limit = new RateLimit("limit.account", PER_HOUR, Duration.ofHours(1));

    public void charge(Player player) {
        limit.check(player.id().toString());
        limit.charge(player.id().toString(), 1);
    }
}

package dev.rollbook.play.matches;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** When a process last kept the time, and by when it would do so again. If that has passed, none was running. */
@Entity
@Table(name = "timekeeping")
public final class Heartbeat {

    static final int ONLY = 1;

    @Id
    int id;

    Instant seenAt;
    Instant nextBy;

    Heartbeat() {}

    Heartbeat(Instant seenAt, Instant nextBy) {
        this.id = ONLY;
        this.seenAt = seenAt;
        this.nextBy = nextBy;
    }
}

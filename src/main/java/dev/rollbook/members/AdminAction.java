package dev.rollbook.members;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of the admin record. */
@Entity
@Table(name = "admin_actions")
public final class AdminAction {
    @Id
    long id;

    Instant takenAt;
    String actor;

    @Nullable
    Long tokenId;

    String action;
    String subject;

    @Nullable
    String outcome;

    @Nullable
    UUID playerId;

    AdminAction() {}

    AdminAction(long id, Actor actor, String action, String subject, Instant takenAt) {
        this.id = id;
        this.takenAt = takenAt;
        this.actor = actor.name();
        this.tokenId = actor.token();
        this.action = action;
        this.subject = subject;
    }
}

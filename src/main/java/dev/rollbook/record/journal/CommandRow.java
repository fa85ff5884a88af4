package dev.rollbook.record.journal;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(name = "commands")
final class CommandRow {

    @Embeddable
    record Key(long gameId, int commandIndex) {}

    @EmbeddedId
    Key id;

    String type;
    String payload;
    Instant acceptedAt;
    int eventCount;
    String hash;

    CommandRow() {}

    CommandRow(long game, StoredCommand command) {
        id = new Key(game, command.index());
        type = command.type();
        payload = command.payload();
        acceptedAt = command.time();
        eventCount = command.eventCount();
        hash = command.hash();
    }
}

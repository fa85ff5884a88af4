package dev.rollbook.record.journal;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(name = "events")
final class EventRow {

    @Embeddable
    record Key(long gameId, int version) {}

    @EmbeddedId
    Key id;

    int commandIndex;
    String type;
    int schemaVersion;
    String payload;

    EventRow() {}

    EventRow(long game, StoredEvent event) {
        id = new Key(game, event.version());
        commandIndex = event.command();
        type = event.type();
        schemaVersion = event.schemaVersion();
        payload = event.payload();
    }
}

package dev.rollbook.record.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "players")
final class PlayerRow {

    @Id
    UUID id;

    String name;
    Instant registeredAt;

    @Nullable
    String nameKey;

    @Nullable
    String lookKey;

    PlayerRow() {}

    PlayerRow(Player player) {
        id = player.id();
        name = player.name();
        nameKey = Player.nameKey(name);
        lookKey = Player.lookKey(name);
        registeredAt = player.registeredAt();
    }

    Player toPlayer() {
        return new Player(id, name, registeredAt);
    }
}

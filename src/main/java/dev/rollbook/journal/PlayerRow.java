package dev.rollbook.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(name = "players")
final class PlayerRow {

    @Id
    UUID id;

    String name;
    Instant registeredAt;

    PlayerRow() {}

    PlayerRow(Player player) {
        id = player.id();
        name = player.name();
        registeredAt = player.registeredAt();
    }

    Player toPlayer() {
        return new Player(id, name, registeredAt);
    }
}

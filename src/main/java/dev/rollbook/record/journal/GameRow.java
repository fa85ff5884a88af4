package dev.rollbook.record.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(name = "games")
final class GameRow {

    @Id
    long id;

    UUID uuid;
    String type;
    UUID playerId;
    int rulesVersion;
    String diceAlgorithm;
    String commitment;
    String origin;
    String seed;
    boolean imported;

    GameRow() {}

    GameRow(StoredGame game) {
        Header header = game.header();
        id = game.number();
        uuid = header.id();
        type = header.type();
        playerId = header.player();
        rulesVersion = header.rulesVersion();
        diceAlgorithm = header.diceAlgorithm();
        commitment = header.commitment();
        origin = header.origin();
        seed = game.seed();
        imported = game.imported();
    }
}

package dev.rollbook.play.commands;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;

/** The game of one type that a player last started or resumed. It may have ended since. */
@Entity
@Table(name = "current_games")
@IdClass(CurrentGame.Key.class)
public final class CurrentGame {
    record Key(UUID playerId, String type) {}

    @Id
    UUID playerId;

    @Id
    String type;

    long gameId;

    CurrentGame() {}

    CurrentGame(UUID playerId, String type, long gameId) {
        this.playerId = playerId;
        this.type = type;
        this.gameId = gameId;
    }
}

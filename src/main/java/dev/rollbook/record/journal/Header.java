package dev.rollbook.record.journal;

import dev.rollbook.engine.Rejection;
import java.util.UUID;

/** What is fixed when a game begins. It starts the hash chain. */
public record Header(
        UUID id, String type, UUID player, int rulesVersion, String diceAlgorithm, String commitment, String origin) {

    public void checkOwner(Player claimant, long number) {
        if (!player.equals(claimant.id())) {
            throw new Rejection("game.not-yours", number);
        }
    }
}

package dev.rollbook.audit;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.StoredGame;
import java.util.Locale;

/** A hash that someone kept from a game, as they typed or pasted it. */
public record Receipt(String hash) {

    public static Receipt parse(String typed) {
        String hash = Characters.strip(typed).toLowerCase(Locale.ROOT);
        if (!hash.matches("[0-9a-f]{64}")) {
            throw new Rejection("receipt.malformed", Characters.excerpt(typed));
        }
        return new Receipt(hash);
    }

    public boolean isIn(StoredGame game) {
        return game.commands().stream().anyMatch(command -> command.hash().equals(hash));
    }

    /** The receipt was expected in one game, and is in another. */
    public Flaw elsewhere(long expected, long holder) {
        return new Flaw(expected, null, null, Finding.of(Verdict.ALTERED, "audit.receipt-elsewhere", holder));
    }

    public Flaw notFound() {
        return new Flaw(null, null, null, Finding.of(Verdict.ALTERED, "audit.receipt", hash));
    }
}

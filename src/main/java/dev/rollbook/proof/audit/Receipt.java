package dev.rollbook.proof.audit;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.StoredGame;
import java.util.Locale;

/** A hash that someone kept from a game, as they typed or pasted it: the whole of it, or its first digits. */
public record Receipt(String hash) {

    public static final int LEAST_DIGITS = 12;

    static final String DIGITS = "[0-9a-f]{" + LEAST_DIGITS + ",64}";

    public static Receipt parse(String typed) {
        String hash = Characters.strip(typed).toLowerCase(Locale.ROOT);
        if (!hash.matches(DIGITS)) {
            throw new Rejection("receipt.malformed", Characters.excerpt(typed));
        }
        return new Receipt(hash);
    }

    /** The first digits find a game, but a forger could match them with enough tries. */
    public boolean isWhole() {
        return hash.length() == 64;
    }

    public boolean isIn(StoredGame game) {
        return game.commands().stream().anyMatch(command -> command.hash().startsWith(hash));
    }

    /** The receipt was expected in one game, and is in another. */
    public Flaw elsewhere(long expected, long holder) {
        return new Flaw(expected, null, null, Finding.of(Verdict.ALTERED, "audit.receipt-elsewhere", holder));
    }

    public Flaw notIn(StoredGame game) {
        return new Flaw(null, game.header().id(), null, Finding.of(Verdict.ALTERED, "verify.lacks-receipt", hash));
    }

    public Flaw notFound() {
        return new Flaw(null, null, null, Finding.of(Verdict.ALTERED, "audit.receipt", hash));
    }
}

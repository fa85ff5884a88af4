package dev.rollbook.proof.audit;

import java.util.Locale;

public enum Verdict {
    VERIFIED,
    /** Something stored is not what was played. */
    ALTERED,
    /** Something that was stored is gone. */
    INCOMPLETE,
    /** Nothing is known to be wrong, but the game needs a newer release. */
    UNVERIFIABLE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

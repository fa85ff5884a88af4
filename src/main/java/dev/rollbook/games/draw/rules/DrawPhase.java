package dev.rollbook.games.draw.rules;

import java.util.Locale;

public enum DrawPhase {
    OPEN,
    SEALED,
    DRAWN,
    CANCELLED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

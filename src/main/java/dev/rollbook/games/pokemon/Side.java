package dev.rollbook.games.pokemon;

import java.util.Locale;

/** Who strikes. */
public enum Side {
    PLAYER,
    WILD;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

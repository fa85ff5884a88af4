package dev.rollbook.games.pokemon.rules;

import java.util.Locale;

/** Who strikes. */
public enum Side {
    PLAYER,
    WILD;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

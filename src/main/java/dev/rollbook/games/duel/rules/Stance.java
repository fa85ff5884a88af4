package dev.rollbook.games.duel.rules;

import java.util.Locale;

/** What a side does in a turn. Each beats one of the others. */
public enum Stance {
    STRIKE,
    GUARD,
    SMASH;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    int damage(int hit, Stance against) {
        return switch (this) {
            case STRIKE -> against == GUARD ? 0 : hit;
            case GUARD -> against == STRIKE ? hit / 2 : 0;
            case SMASH -> against == STRIKE ? 0 : 2 * hit;
        };
    }
}

package dev.rollbook.play.table;

import java.util.Locale;

public enum Phase {
    OPEN,
    REVEALING,
    PLAYING,
    OVER;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.rollbook.members;

import org.jspecify.annotations.Nullable;

/** An operator at work: the holder of a token, or the system user who runs the shell. */
public record Actor(String name, @Nullable Long token) {
    public static Actor inShell() {
        return new Actor(System.getProperty("user.name"), null);
    }

    public static Actor holding(Token token) {
        return new Actor(token.holder(), token.id());
    }
}

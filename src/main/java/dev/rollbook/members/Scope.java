package dev.rollbook.members;

import org.jspecify.annotations.Nullable;

/** What a token may be used for, within what its holder may do. */
public enum Scope {
    ALL,
    /** Requests that change nothing. */
    READ,
    /** Downloading a backup. For an operator's token. */
    BACKUP,
    /** Reading the metrics. For an operator's token. */
    METRICS;

    /** The scope of that name, or with no name {@link #ALL}. */
    public static Scope of(@Nullable String typed) {
        return typed == null ? ALL : Keywords.one("token.scope-unknown", typed, values());
    }

    public boolean isForOperators() {
        return this == BACKUP || this == METRICS;
    }

    public String id() {
        return Keywords.id(this);
    }
}

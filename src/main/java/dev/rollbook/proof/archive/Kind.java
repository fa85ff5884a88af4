package dev.rollbook.proof.archive;

import java.util.Arrays;
import java.util.Optional;

/** The two kinds of file. A backup is an export plus what is local to a store. */
enum Kind {
    EXPORT("rollbook-export"),
    BACKUP("rollbook-backup");

    private final String id;

    Kind(String id) {
        this.id = id;
    }

    static Optional<Kind> withId(String id) {
        return Arrays.stream(values()).filter(kind -> kind.id.equals(id)).findFirst();
    }

    String id() {
        return id;
    }
}

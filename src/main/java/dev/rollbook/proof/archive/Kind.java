package dev.rollbook.proof.archive;

import java.util.Locale;

/** The two kinds of file. A backup is an export plus what is local to a store. */
enum Kind {
    EXPORT,
    BACKUP;

    String id() {
        return "rollbook-" + name().toLowerCase(Locale.ROOT);
    }
}

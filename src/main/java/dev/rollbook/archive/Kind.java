package dev.rollbook.archive;

/** The two kinds of file. A backup is an export plus what is local to a store. */
enum Kind {
    EXPORT("rollbook-export"),
    BACKUP("rollbook-backup");

    static final int FORMAT = 1;

    private final String id;

    Kind(String id) {
        this.id = id;
    }

    String id() {
        return id;
    }
}

package dev.rollbook.record.store;

/** What a transaction is for, which decides its connection and how long it may wait. */
public enum Access {
    READ,
    SCAN,
    /** Gives way soon if another process holds a row that it needs. */
    WRITE,
    /** A write that gave way, and now waits for the row. */
    PATIENT_WRITE,
    /** Work on the whole store, which may take minutes. */
    BULK_WRITE
}

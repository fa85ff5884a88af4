package dev.rollbook.proof.archive;

import dev.rollbook.record.store.Migrations;

/** The formats that a file can have. One is written in that of the store. */
final class FileFormat {

    static final int FIRST = 1;
    static final int LATEST = Migrations.FORMAT;

    /** The first in which an export may give its games' numbers. */
    static final int WITH_NUMBERS = 2;

    /** The first with names beside the journal. */
    static final int WITH_NAMES = 3;

    private FileFormat() {}
}

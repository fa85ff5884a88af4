package dev.rollbook.proof.archive;

/** What a file is. This line keeps its shape in every format, so any release can say that a file is too new. */
record FirstLine(String record, int format) {}

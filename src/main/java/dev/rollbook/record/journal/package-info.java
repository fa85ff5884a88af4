/** The append-only record of every game: its rows, their JSON and the hash chain. It knows no particular game. */
@NullMarked
package dev.rollbook.record.journal;

import org.jspecify.annotations.NullMarked;

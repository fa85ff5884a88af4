/** Reads a list of entrants from pasted text, CSV or a workbook. */
@NullMarked
package dev.rollbook.games.draw.lists;

import org.jspecify.annotations.NullMarked;

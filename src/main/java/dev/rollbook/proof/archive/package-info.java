/** Games and whole stores as JSON Lines files: export, import, backup and restore. */
@NullMarked
package dev.rollbook.proof.archive;

import org.jspecify.annotations.NullMarked;

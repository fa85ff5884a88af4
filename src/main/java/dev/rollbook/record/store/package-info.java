/** The database: opening it safely, and transactions that are on disk before anyone hears of them. */
@NullMarked
package dev.rollbook.record.store;

import org.jspecify.annotations.NullMarked;

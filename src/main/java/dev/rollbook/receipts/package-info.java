/** Signed receipts, their keys, and the page that checks them. docs/proof.md states the formats. */
@NullMarked
package dev.rollbook.receipts;

import org.jspecify.annotations.NullMarked;

/** Signed receipts, their keys, and the page that checks them. docs/proof.md states the formats. */
@NullMarked
package dev.rollbook.proof.receipts;

import org.jspecify.annotations.NullMarked;

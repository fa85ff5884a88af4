/** Proves a record right or names where it is wrong: replay, verify, rebuild and fork. It knows no particular game. */
@NullMarked
package dev.rollbook.proof.audit;

import org.jspecify.annotations.NullMarked;

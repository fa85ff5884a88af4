/** What every game shares: the contract of its rules, the dice, and the ways to say no. */
@NullMarked
package dev.rollbook.engine;

import org.jspecify.annotations.NullMarked;

/** The entry point, and the wiring that joins the packages. */
@NullMarked
package dev.rollbook;

import org.jspecify.annotations.NullMarked;

/** The draw's routes and pages. */
@NullMarked
package dev.rollbook.games.draw.web;

import org.jspecify.annotations.NullMarked;

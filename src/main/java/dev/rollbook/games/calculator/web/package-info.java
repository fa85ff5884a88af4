/** The string calculator's own routes and pages. */
@NullMarked
package dev.rollbook.games.calculator.web;

import org.jspecify.annotations.NullMarked;

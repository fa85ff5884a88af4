/** The car race's own routes and pages. */
@NullMarked
package dev.rollbook.games.race.web;

import org.jspecify.annotations.NullMarked;

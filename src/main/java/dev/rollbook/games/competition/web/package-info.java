/** The routes and pages of competitions. */
@NullMarked
package dev.rollbook.games.competition.web;

import org.jspecify.annotations.NullMarked;

/** The Pokémon adventure's own routes and pages. */
@NullMarked
package dev.rollbook.games.pokemon.web;

import org.jspecify.annotations.NullMarked;

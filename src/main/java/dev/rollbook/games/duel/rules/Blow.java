package dev.rollbook.games.duel.rules;

import org.jspecify.annotations.Nullable;

/** What a seat did in a turn. {@code roll} is the bonus, 1 to 5, and {@code damage} what it dealt. */
public record Blow(int seat, Stance move, @Nullable String item, int roll, int damage) {}

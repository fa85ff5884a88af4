package dev.rollbook.games.draw.rules;

/** An entry under its number, which it keeps whoever else is removed. */
public record Entrant(int number, String entry, int tickets) {}

package dev.rollbook.games.derby.rules;

/** A derby's only command. It runs as soon as the dice are fixed. */
public record RunDerby(int rounds, int prizes) {}

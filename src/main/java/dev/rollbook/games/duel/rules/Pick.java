package dev.rollbook.games.duel.rules;

/** One Pokémon of a line-up, and its weapon, by their ids. */
public record Pick(String pokemon, String weapon) {}

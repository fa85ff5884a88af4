package dev.rollbook.games.pokemon.rules;

/** One item in the bag, with an identity within its adventure. Its kind is a catalogue id. */
public record Item(int id, String kind) {}

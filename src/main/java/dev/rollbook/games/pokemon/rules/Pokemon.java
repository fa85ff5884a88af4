package dev.rollbook.games.pokemon.rules;

import java.util.List;

/** One Pokémon, with an identity within its adventure. Its kind and its weapons are catalogue ids. */
public record Pokemon(int id, String kind, List<String> weapons) {}

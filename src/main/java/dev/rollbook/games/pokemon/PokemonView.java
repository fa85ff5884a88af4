package dev.rollbook.games.pokemon;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Pokemon;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code game} is left out where the Pokémon is shown inside its game. */
public record PokemonView(
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long game,
        int id,
        String kind,
        String nameKo,
        String nameEn,
        int power,
        int hp,
        List<String> weapons) {

    public static PokemonView of(HeldPokemon held) {
        List<String> weapons = Stream.ofNullable(held.weapon()).toList();
        return new PokemonView(
                held.gameId(),
                held.pokemonId(),
                held.kind(),
                held.nameKo(),
                held.nameEn(),
                held.power(),
                held.hp(),
                weapons);
    }

    static PokemonView of(Pokemon pokemon, Catalogue catalogue) {
        Catalogue.Species species = catalogue.species(pokemon.kind());
        return new PokemonView(
                null,
                pokemon.id(),
                species.id(),
                species.ko(),
                species.en(),
                species.power(),
                species.hp(),
                pokemon.weapons());
    }
}

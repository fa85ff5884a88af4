package dev.rollbook.projections;

import dev.rollbook.engine.Rules;
import dev.rollbook.games.pokemon.Adventure;
import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.pokemon.Catalogue;
import dev.rollbook.games.pokemon.Item;
import dev.rollbook.games.pokemon.Pokemon;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.store.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
final class PokemonProjection implements Projection<AdventureState> {

    @Override
    public Rules<AdventureState, ?, ?> rules() {
        return PokemonRules.LATEST;
    }

    @Override
    public List<Table<? extends ProjectedRow>> tables() {
        return List.of(HeldPokemon.TABLE, HeldItem.TABLE);
    }

    @Override
    public List<ProjectedRow> rows(long game, AdventureState state) {
        Adventure adventure = state.adventure();
        List<ProjectedRow> rows = new ArrayList<>();
        for (Pokemon pokemon : adventure.pokeball()) {
            rows.add(held(game, rows.size() + 1, pokemon, adventure.catalogue()));
        }
        for (Item item : adventure.bag()) {
            Catalogue.Gear gear = adventure.catalogue().item(item.kind());
            rows.add(new HeldItem(game, item.id(), gear.id(), gear.ko(), gear.en(), gear.power()));
        }
        return rows;
    }

    @Override
    public String headline(AdventureState state) {
        return state.adventure().place();
    }

    private static HeldPokemon held(long game, int slot, Pokemon pokemon, Catalogue catalogue) {
        Catalogue.Species species = catalogue.species(pokemon.kind());
        Optional<Catalogue.Gear> weapon = pokemon.weapons().stream().findFirst().map(catalogue::weapon);
        return new HeldPokemon(
                game,
                slot,
                pokemon.id(),
                species.id(),
                species.ko(),
                species.en(),
                species.power(),
                species.hp(),
                weapon.map(Catalogue.Gear::id).orElse(null),
                weapon.map(Catalogue.Gear::ko).orElse(null),
                weapon.map(Catalogue.Gear::en).orElse(null));
    }
}

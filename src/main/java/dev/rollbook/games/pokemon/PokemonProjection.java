package dev.rollbook.games.pokemon;

import dev.rollbook.engine.Rules;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureContinued;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Item;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projection;
import dev.rollbook.record.store.RecordTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class PokemonProjection implements Projection<AdventureState> {

    @Override
    public Rules<AdventureState, ?, ?> rules() {
        return PokemonRules.V1;
    }

    @Override
    public List<RecordTable<? extends ProjectedRow>> tables() {
        return List.of(HeldPokemon.TABLE, HeldItem.TABLE);
    }

    @Override
    public List<ProjectedRow> rows(Game<AdventureState, ?, ?> played) {
        long game = played.number();
        Adventure adventure = played.state().adventure();
        AdventureContinued next = played.events().get(0) instanceof AdventureContinued first ? first : null;
        List<ProjectedRow> rows = new ArrayList<>();
        for (Pokemon pokemon : adventure.pokeball()) {
            UUID from = next != null && next.adventure().pokeball().contains(pokemon)
                    ? next.parent().game()
                    : null;
            rows.add(held(game, rows.size() + 1, pokemon, adventure.catalogue(), from));
        }
        for (Item item : adventure.bag()) {
            Catalogue.Gear gear = adventure.catalogue().item(item.kind());
            UUID from = next != null && next.adventure().bag().contains(item)
                    ? next.parent().game()
                    : null;
            rows.add(new HeldItem(game, item.id(), gear.id(), gear.ko(), gear.en(), gear.power(), from));
        }
        return rows;
    }

    private static HeldPokemon held(
            long game, int slot, Pokemon pokemon, Catalogue catalogue, @Nullable UUID carriedFrom) {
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
                weapon.map(Catalogue.Gear::en).orElse(null),
                carriedFrom);
    }
}

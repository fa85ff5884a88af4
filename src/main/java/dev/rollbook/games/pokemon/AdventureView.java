package dev.rollbook.games.pokemon;

import dev.rollbook.doors.views.Unwrapped;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Fighter;
import dev.rollbook.games.pokemon.rules.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code wild} is what is left in the place, and {@code battle} is null between battles. */
public record AdventureView(
        String place,
        String placeKo,
        String placeEn,
        List<PokemonView> pokeball,
        List<PokemonView> wild,
        List<ItemView> items,
        int battles,
        @Nullable BattleView battle)
        implements Unwrapped {

    /** {@code attack} is the damage before the roll. */
    public record FighterView(int id, String kind, String nameKo, String nameEn, int attack, int hp, int maxHp) {}

    public record BattleView(
            int number,
            int turn,
            FighterView player,
            @Nullable String weapon,
            @Nullable String item,
            FighterView wild) {}

    static AdventureView of(AdventureState state) {
        Adventure adventure = state.adventure();
        Catalogue catalogue = adventure.catalogue();
        Catalogue.Place place = catalogue.place(adventure.place());
        return new AdventureView(
                place.id(),
                place.ko(),
                place.en(),
                adventure.pokeball().stream()
                        .map(own -> PokemonView.of(own, catalogue))
                        .toList(),
                adventure.wild().stream()
                        .map(wild -> PokemonView.of(wild, catalogue))
                        .toList(),
                adventure.bag().stream()
                        .map(item -> ItemView.of(item, catalogue))
                        .toList(),
                adventure.battles(),
                state.openBattle().map(battle -> battle(battle, catalogue)).orElse(null));
    }

    private static BattleView battle(Battle battle, Catalogue catalogue) {
        Item item = battle.item();
        return new BattleView(
                battle.number(),
                battle.turn(),
                fighter(battle.player(), catalogue),
                battle.weapon(),
                item == null ? null : item.kind(),
                fighter(battle.wild(), catalogue));
    }

    private static FighterView fighter(Fighter fighter, Catalogue catalogue) {
        Catalogue.Species species = catalogue.species(fighter.pokemon().kind());
        return new FighterView(
                fighter.pokemon().id(),
                species.id(),
                species.ko(),
                species.en(),
                fighter.attack(),
                fighter.hp(),
                fighter.maxHp());
    }
}

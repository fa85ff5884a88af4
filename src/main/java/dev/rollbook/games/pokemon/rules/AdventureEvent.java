package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface AdventureEvent {

    record AdventureStarted(Catalogue catalogue, String place, Pokemon starter, List<Pokemon> wild)
            implements AdventureEvent {}

    record BattleStarted(
            int battle,
            Fighter player,
            @Nullable String weapon,
            @Nullable Item item,
            Fighter wild) implements AdventureEvent {}

    /** {@code roll} is the bonus, 1 to 5. {@code hpLeft} is the target's, never below 0. */
    record AttackMade(Side attacker, int roll, int damage, int hpLeft) implements AdventureEvent {}

    record PokemonCaught(Pokemon pokemon) implements AdventureEvent {}

    record ItemWon(Item item) implements AdventureEvent {}

    record PokemonLost(Pokemon pokemon) implements AdventureEvent {}

    record AdventureEnded(Status ending) implements AdventureEvent {}

    record AdventureForked(
            ForkPoint parent, Adventure adventure, @Nullable Battle battle) implements AdventureEvent {}

    record AdventureContinued(ForkPoint parent, Adventure adventure) implements AdventureEvent {}
}

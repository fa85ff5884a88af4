package dev.rollbook.games.duel.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface DuelEvent {

    record DuelStarted(Kit kit) implements DuelEvent {}

    /** To anyone else the team is empty, until both are in. */
    record LinedUp(int seat, List<Pick> team) implements DuelEvent {}

    record TeamsShown(List<List<Pick>> teams) implements DuelEvent {}

    /** To anyone else the move and the item are null, until the turn is played. */
    record Chose(
            int seat,
            int turn,
            @Nullable Stance move,
            @Nullable String item) implements DuelEvent {}

    /** {@code hp} is what each Pokémon of each side has left. */
    record TurnPlayed(int turn, List<Blow> blows, List<List<Integer>> hp) implements DuelEvent {}

    /** The winning seat, or 0 for a draw. */
    record DuelEnded(int winner) implements DuelEvent {}
}

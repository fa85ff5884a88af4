package dev.rollbook.games.duel.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface DuelCommand {

    record StartDuel(Kit kit) implements DuelCommand {}

    record LineUp(int seat, List<Pick> team) implements DuelCommand {}

    record Choose(int seat, int turn, Stance move, @Nullable String item) implements DuelCommand {}
}

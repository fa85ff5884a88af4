package dev.rollbook.games.derby.rules;

import java.util.List;

public sealed interface DerbyEvent {

    record DerbyStarted(int rounds, int prizes) implements DerbyEvent {}

    /** Both lists are in seat order. */
    record DerbyRound(int round, List<Integer> rolls, List<Integer> distances) implements DerbyEvent {}

    /** The seats that shared a prize's place, in seat order, and their rolls. */
    record ExtraRound(int round, List<Integer> seats, List<Integer> rolls) implements DerbyEvent {}

    /** Seats, best first. */
    record DerbyFinished(List<Integer> winners) implements DerbyEvent {}
}

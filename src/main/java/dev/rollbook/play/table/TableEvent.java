package dev.rollbook.play.table;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The events of the table. Those of the game stand between them in the same record. */
public sealed interface TableEvent {

    record MatchOpened(Terms terms) implements TableEvent {}

    record HouseRulesSet(HouseRules house) implements TableEvent {}

    /** What follows in the same command is the operator's doing, and not the host's. */
    record OperatorIntervened(TableCommand.Intervention action) implements TableEvent {}

    /** {@code rated} is false for a guest or a bot. */
    record SeatTaken(UUID player, @Nullable String pledge, boolean rated) implements TableEvent {}

    record SeatLeft(UUID player, boolean removed) implements TableEvent {}

    record SeatsClosed(int seats) implements TableEvent {}

    record SecretRevealed(int seat, String secret) implements TableEvent {}

    record PlayBegan() implements TableEvent {}

    record DeadlineSet(Instant at, Instant deadline, boolean postponed) implements TableEvent {}

    /** The table ends the match before its game has. {@code losers} are the seats that resigned or were late. */
    record MatchEnded(Ending ending, List<Integer> losers) implements TableEvent {}
}

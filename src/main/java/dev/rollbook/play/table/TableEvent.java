package dev.rollbook.play.table;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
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

    record SeatDeclined(UUID player) implements TableEvent {}

    record SeatsClosed(int seats) implements TableEvent {}

    record SecretRevealed(int seat, String secret) implements TableEvent {}

    record PlayBegan() implements TableEvent {}

    record DeadlineSet(Instant at, Instant deadline, boolean postponed) implements TableEvent {}

    /** What each seat has left at this time. The banks of the {@code running} seats go down from here. */
    record BanksSet(Instant at, List<Long> millis, List<Integer> running) implements TableEvent {
        public long millisLeft(int seat, Instant now) {
            long spent = running.contains(seat) && now.isAfter(at) ? at.until(now, ChronoUnit.MILLIS) : 0;
            return Math.max(0, millis.get(seat - 1) - spent);
        }
    }

    /** The seat was late, and a move of the game's choosing is made for it. */
    record TurnMissed(int seat) implements TableEvent {}

    /** The match goes on without these seats, which share a place. */
    record SeatsOut(List<Integer> seats, Cause cause, boolean botPlaysOn) implements TableEvent {}

    /** Why a seat is out. */
    enum Cause {
        BEATEN,
        RESIGNED,
        LATE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The table ends the match before its game has. {@code losers} are the seats that resigned or were late. */
    record MatchEnded(Ending ending, List<Integer> losers) implements TableEvent {}
}

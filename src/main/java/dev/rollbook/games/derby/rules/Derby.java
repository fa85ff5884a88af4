package dev.rollbook.games.derby.rules;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Status;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the cars stand.
 *
 * @param places the seats from first to last, with those that are level in one list
 * @param latest the event of the last round played, if any
 */
public record Derby(
        int rounds,
        int prizes,
        int round,
        List<Integer> distances,
        List<List<Integer>> places,
        @Nullable DerbyEvent latest,
        List<Integer> winners)
        implements GameState {

    private static final int LOWEST_MOVING_ROLL = 4;

    static Derby of(int seats) {
        return new Derby(
                0,
                0,
                0,
                Collections.nCopies(seats, 0),
                List.of(IntStream.rangeClosed(1, seats).boxed().toList()),
                null,
                List.of());
    }

    public static boolean moves(int roll) {
        return roll >= LOWEST_MOVING_ROLL;
    }

    @Override
    public Status status() {
        return winners.isEmpty() ? Status.PLAYING : Status.FINISHED;
    }

    @Override
    public int step() {
        return round;
    }

    /** Of seats that are level, the lower goes first. */
    public List<Integer> order() {
        return places.stream().flatMap(List::stream).toList();
    }

    /** What a seat rolled in the last round, if it did. */
    public Optional<Integer> rollOf(int seat) {
        if (latest instanceof DerbyEvent.ExtraRound extra && extra.seats().contains(seat)) {
            return Optional.of(extra.rolls().get(extra.seats().indexOf(seat)));
        }
        return latest instanceof DerbyEvent.DerbyRound played
                ? Optional.of(played.rolls().get(seat - 1))
                : Optional.empty();
    }

    /** The seats that share a place with a prize. */
    List<Integer> tied() {
        List<Integer> order = order();
        return places.stream()
                .filter(level -> level.size() > 1 && order.indexOf(level.get(0)) < prizes)
                .flatMap(List::stream)
                .sorted()
                .toList();
    }

    Derby after(DerbyEvent.DerbyRound played) {
        List<List<Integer>> byDistance = played.distances().stream()
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(distance -> IntStream.rangeClosed(1, distances.size())
                        .filter(seat -> played.distances().get(seat - 1).equals(distance))
                        .boxed()
                        .toList())
                .toList();
        return new Derby(rounds, prizes, played.round(), played.distances(), byDistance, played, winners);
    }

    /** Within each tie, those that move go ahead of those that do not. */
    Derby after(DerbyEvent.ExtraRound extra) {
        Predicate<Integer> moved = seat -> extra.seats().contains(seat)
                && moves(extra.rolls().get(extra.seats().indexOf(seat)));
        List<List<Integer>> parted = places.stream()
                .flatMap(level -> Stream.of(moved, moved.negate())
                        .map(part -> level.stream().filter(part).toList()))
                .filter(level -> !level.isEmpty())
                .toList();
        return new Derby(rounds, prizes, extra.round(), distances, parted, extra, winners);
    }

    Derby after(DerbyEvent.DerbyFinished end) {
        return new Derby(rounds, prizes, round, distances, places, latest, end.winners());
    }
}

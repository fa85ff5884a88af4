package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Status;
import dev.rollbook.record.journal.Fairness;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a match: its table, and from {@link Phase#PLAYING} on its game.
 *
 * @param terms null only before the first event
 * @param removed the players whom the host sent away
 * @param ended set if the table ended the match before its game had
 */
public record Match<S extends GameState>(
        @Nullable Terms terms,
        HouseRules house,
        Phase phase,
        List<Seat> seats,
        List<UUID> removed,
        Timer timer,
        @Nullable S game,
        TableEvent.@Nullable MatchEnded ended)
        implements GameState, Seated, Fairness.Source {

    /** {@code turn} counts the deadlines so far, of which a postponement is none. */
    public record Timer(int turn, Instant setAt, @Nullable Instant deadline) {}

    static <S extends GameState> Match<S> unopened() {
        return new Match<>(
                null,
                HouseRules.FIRST,
                Phase.OPEN,
                List.of(),
                List.of(),
                new Timer(0, Instant.EPOCH, null),
                null,
                null);
    }

    /** The owner, and of a match all who ever took a seat. */
    public static List<UUID> everyoneIn(Game<?, ?, ?> game) {
        Stream<UUID> seated = game.events().stream()
                .filter(TableEvent.SeatTaken.class::isInstance)
                .map(taken -> ((TableEvent.SeatTaken) taken).player());
        return Stream.concat(Stream.of(game.stored().header().player()), seated)
                .distinct()
                .toList();
    }

    public Terms agreed() {
        return requireNonNull(terms);
    }

    public @Nullable Instant deadline() {
        return phase == Phase.OVER ? null : timer.deadline();
    }

    /** Null while it goes on. */
    public @Nullable Ending ending() {
        return ended != null ? ended.ending() : phase == Phase.OVER ? Ending.PLAYED : null;
    }

    /** The player's seat, or 0. */
    public int seatOf(UUID player) {
        return players().indexOf(player) + 1;
    }

    @Override
    public Status status() {
        Ending ending = ending();
        return ending == null ? Status.PLAYING : ending.hasResult() ? Status.FINISHED : Status.ABANDONED;
    }

    @Override
    public int step() {
        return game == null ? 0 : game.step();
    }

    @Override
    public List<UUID> players() {
        return seats.stream().map(Seat::player).toList();
    }

    /** Whoever sees the secrets first can choose which to leave out, so a single one that is missing voids the claim. */
    @Override
    public Optional<Fairness> fairness() {
        List<Integer> withheld = seatsWhere(Seat::owesSecret);
        List<Integer> unpledged = seatsWhere(seat -> seat.pledge() == null);
        int revealed = seats.size() - withheld.size() - unpledged.size();
        boolean steerable = revealed == 0 || !withheld.isEmpty();
        List<Reason> details = new ArrayList<>(List.of(Reason.of("dice.secrets", revealed, seats.size())));
        if (!withheld.isEmpty()) {
            details.add(Reason.of(
                    "dice.withheld", withheld.stream().map(String::valueOf).collect(joining(", "))));
        }
        if (!unpledged.isEmpty()) {
            details.add(Reason.of(
                    "dice.unpledged", unpledged.stream().map(String::valueOf).collect(joining(", "))));
        }
        // The checker's own sentences, so that the two cannot differ.
        Reason lead = Reason.of(steerable ? "script.check.verdict.steerable" : "script.check.dice.protected");
        return game == null ? Optional.empty() : Optional.of(new Fairness(steerable, lead, details));
    }

    List<Integer> seatsWhere(Predicate<Seat> test) {
        return IntStream.rangeClosed(1, seats.size())
                .filter(seat -> test.test(seats.get(seat - 1)))
                .boxed()
                .toList();
    }

    Match<S> with(S next) {
        return new Match<>(terms, house, next.isOver() ? Phase.OVER : Phase.PLAYING, seats, removed, timer, next, null);
    }

    /** For every event but {@link TableEvent.PlayBegan}, which needs the game's rules. */
    Match<S> after(TableEvent event) {
        if (terms == null && event instanceof TableEvent.MatchOpened opened) {
            return new Match<>(
                    opened.terms(),
                    house,
                    phase,
                    seats,
                    removed,
                    new Timer(0, Instant.EPOCH, opened.terms().closesAt()),
                    null,
                    null);
        }
        if (terms != null && phase != Phase.OVER && event instanceof TableEvent.DeadlineSet set) {
            return new Match<>(
                    terms,
                    house,
                    phase,
                    seats,
                    removed,
                    new Timer(timer.turn() + (set.postponed() ? 0 : 1), set.at(), set.deadline()),
                    game,
                    null);
        }
        if (terms != null && phase != Phase.OVER && event instanceof TableEvent.MatchEnded end) {
            return new Match<>(terms, house, Phase.OVER, seats, removed, timer, game, end);
        }
        if (phase == Phase.REVEALING && event instanceof TableEvent.SecretRevealed revealed) {
            List<Seat> known = new ArrayList<>(seats);
            Seat seat = seats.get(revealed.seat() - 1);
            known.set(revealed.seat() - 1, new Seat(seat.player(), seat.pledge(), seat.rated(), revealed.secret()));
            return seated(phase, List.copyOf(known), removed);
        }
        return whileOpen(event);
    }

    private Match<S> whileOpen(TableEvent event) {
        if (terms != null && phase == Phase.OPEN) {
            if (event instanceof TableEvent.HouseRulesSet set) {
                return new Match<>(terms, set.house(), phase, seats, removed, timer, null, null);
            }
            if (event instanceof TableEvent.OperatorIntervened) {
                return this;
            }
            if (event instanceof TableEvent.SeatTaken taken) {
                return seated(
                        phase,
                        Lists.with(seats, new Seat(taken.player(), taken.pledge(), taken.rated(), null)),
                        removed);
            }
            if (event instanceof TableEvent.SeatLeft left) {
                return seated(
                        phase,
                        Lists.without(seats, seats.get(seatOf(left.player()) - 1)),
                        left.removed() ? Lists.with(removed, left.player()) : removed);
            }
            if (event instanceof TableEvent.SeatsClosed) {
                return seated(Phase.REVEALING, seats, removed);
            }
        }
        throw new ImpossibleEvent(event);
    }

    private Match<S> seated(Phase next, List<Seat> now, List<UUID> sentAway) {
        return new Match<>(terms, house, next, now, sentAway, timer, null, null);
    }
}

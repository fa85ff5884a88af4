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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a match: its table, and from {@link Phase#PLAYING} on its game.
 *
 * @param terms null only before the first event
 * @param removed the players whom the host sent away, or the one who declined
 * @param exits who is out, in the order of their going
 * @param ended set if the table ended the match before its game had
 */
public record Match<S extends GameState>(
        @Nullable Terms terms,
        HouseRules house,
        Phase phase,
        List<Seat> seats,
        List<UUID> removed,
        List<TableEvent.SeatsOut> exits,
        Timer timer,
        @Nullable S game,
        TableEvent.@Nullable MatchEnded ended)
        implements GameState, Seated, Fairness.Source {

    static <S extends GameState> Match<S> unopened() {
        return new Match<>(
                null, HouseRules.FIRST, Phase.OPEN, List.of(), List.of(), List.of(), Timer.until(null), null, null);
    }

    /** The owner, and of a match all who ever took a seat or had one reserved. */
    public static List<UUID> everyoneIn(Game<?, ?, ?> game) {
        Stream<UUID> seated = game.events().stream()
                .flatMap(event -> event instanceof TableEvent.HouseRulesSet set
                        ? set.house().reserved().stream()
                        : event instanceof TableEvent.SeatTaken taken ? Stream.of(taken.player()) : Stream.empty());
        return Stream.of(Stream.of(game.stored().header().player()), seated, Seated.playersOf(game).stream())
                .flatMap(some -> some)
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

    /** Those who have a reserved seat and are not in it. */
    public List<UUID> absent() {
        return house.reserved().stream().filter(player -> seatOf(player) == 0).toList();
    }

    /** Of a match that was off before it began, those who declined or did not come. */
    public List<UUID> defaulters() {
        return ending() == Ending.DECLINED ? removed : ending() == Ending.NO_SHOW ? absent() : List.of();
    }

    /** How the seat went out, if it has. */
    public Optional<TableEvent.SeatsOut> exitOf(int seat) {
        return exits.stream().filter(exit -> exit.seats().contains(seat)).findFirst();
    }

    /** Whether a bot makes the seat's moves, as its player or in place of one who left. */
    public boolean isPlayedByBot(int seat) {
        return Bots.includes(seats.get(seat - 1).player())
                || exitOf(seat).filter(TableEvent.SeatsOut::botPlaysOn).isPresent();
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

    /** The seats that are not out. */
    List<Integer> seatsIn() {
        return seatsWhere(seat -> true).stream()
                .filter(seat -> exitOf(seat).isEmpty())
                .toList();
    }

    Match<S> with(S next) {
        return new Match<>(
                terms, house, next.isOver() ? Phase.OVER : Phase.PLAYING, seats, removed, exits, timer, next, null);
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
                    exits,
                    Timer.until(opened.terms().closesAt()),
                    null,
                    null);
        }
        if (terms == null || phase == Phase.OVER) {
            throw new ImpossibleEvent(event);
        }
        if (event instanceof TableEvent.DeadlineSet set) {
            return timed(timer.after(set));
        }
        if (event instanceof TableEvent.MatchEnded end) {
            return new Match<>(terms, house, Phase.OVER, seats, removed, exits, timer, game, end);
        }
        if (phase == Phase.REVEALING && event instanceof TableEvent.SecretRevealed revealed) {
            return changed(
                    revealed.seat(),
                    seat -> new Seat(seat.player(), seat.pledge(), seat.rated(), revealed.secret(), 0));
        }
        return phase == Phase.OPEN ? whileOpen(event) : inPlay(event);
    }

    private Match<S> whileOpen(TableEvent event) {
        if (event instanceof TableEvent.HouseRulesSet set) {
            return new Match<>(terms, set.house(), phase, seats, removed, exits, timer, null, null);
        }
        if (event instanceof TableEvent.OperatorIntervened) {
            return this;
        }
        if (event instanceof TableEvent.SeatDeclined declined) {
            return seated(phase, seats, Lists.with(removed, declined.player()));
        }
        if (event instanceof TableEvent.SeatTaken taken) {
            // Without reservations all compare as equal, and stay in the order of joining.
            List<Seat> more =
                    Lists.with(seats, new Seat(taken.player(), taken.pledge(), taken.rated(), null, 0)).stream()
                            .sorted(Comparator.comparingInt(
                                    seat -> house.reserved().indexOf(seat.player())))
                            .toList();
            return seated(phase, more, removed);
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
        throw new ImpossibleEvent(event);
    }

    private Match<S> inPlay(TableEvent event) {
        if (phase == Phase.PLAYING) {
            if (event instanceof TableEvent.BanksSet set) {
                return timed(timer.after(set));
            }
            if (event instanceof TableEvent.SeatsOut out) {
                return new Match<>(terms, house, phase, seats, removed, Lists.with(exits, out), timer, game, null);
            }
            if (event instanceof TableEvent.TurnMissed missed) {
                return changed(
                        missed.seat(),
                        seat -> new Seat(seat.player(), seat.pledge(), seat.rated(), seat.secret(), seat.missed() + 1));
            }
        }
        throw new ImpossibleEvent(event);
    }

    private Match<S> changed(int seat, UnaryOperator<Seat> change) {
        List<Seat> now = new ArrayList<>(seats);
        now.set(seat - 1, change.apply(seats.get(seat - 1)));
        return seated(phase, List.copyOf(now), removed);
    }

    private Match<S> seated(Phase next, List<Seat> now, List<UUID> sentAway) {
        return new Match<>(terms, house, next, now, sentAway, exits, timer, game, null);
    }

    private Match<S> timed(Timer next) {
        return new Match<>(terms, house, phase, seats, removed, exits, next, game, null);
    }
}

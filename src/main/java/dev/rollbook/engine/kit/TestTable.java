package dev.rollbook.engine.kit;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.support.DefaultBot;
import dev.rollbook.engine.support.Placing;
import dev.rollbook.engine.support.Secrets;
import dev.rollbook.engine.support.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game in memory, for its tests. Whatever is not as a test says throws an {@link AssertionError}.
 *
 * <pre>{@code
 * new TestTable<>(new Guess())
 *         .givenRoll("secret", 6)
 *         .whenStarted()
 *         .when(1, Move.of("guess").with("number", 5))
 *         .then(new Guess.Guessed(5, "too low"));
 * }</pre>
 */
public final class TestTable<S extends GameState, C, E> {

    private static final int MOST_MOVES = 10_000;

    private final GameDefinition<S, C, E> game;
    private final int seats;
    private final ForcedRolls forced = new ForcedRolls();
    private final List<List<Integer>> out = new ArrayList<>();
    private String seed = "test";
    private S state;
    private List<E> latest = List.of();

    /** With as few seats as the game allows. */
    public TestTable(GameDefinition<S, C, E> game) {
        this(game, game.seats().least());
    }

    public TestTable(GameDefinition<S, C, E> game, int seats) {
        if (seats < game.seats().least() || seats > game.seats().most()) {
            throw new AssertionError("The game has " + game.seats() + ", and not " + seats);
        }
        this.game = game;
        this.seats = seats;
        this.state = game.seats().most() > 1
                ? game.rules().initialState(seats)
                : game.rules().initialState();
    }

    /** Events that have happened already. */
    @SafeVarargs
    public final TestTable<S, C, E> given(E... events) {
        for (E event : events) {
            happen(event);
        }
        return this;
    }

    /** The seed of the rolls that are not forced, and of the bots. */
    public TestTable<S, C, E> givenSeed(String chosen) {
        seed = chosen;
        return this;
    }

    /** What {@link Dice#roll} gives for this label, from 0. */
    public TestTable<S, C, E> givenRoll(String label, int value) {
        forced.label(label, value);
        return this;
    }

    /** What the next rolls give, from 0, whatever their labels. */
    public TestTable<S, C, E> givenRolls(int... values) {
        forced.next(values);
        return this;
    }

    /** Which items {@link Dice#shuffle} puts first under this label, by their places before it, from 0. */
    public TestTable<S, C, E> givenShuffle(String label, int... first) {
        forced.shuffle(label, first);
        return this;
    }

    public TestTable<S, C, E> whenStarted() {
        return whenStarted(Map.of());
    }

    public TestTable<S, C, E> whenStarted(Map<String, ?> options) {
        return decide(0, Given.read(options, game.options(), game::start));
    }

    /** The seat makes a move, which the game has to accept. */
    public TestTable<S, C, E> when(int seat, Move move) {
        try {
            return decide(seat, command(seat, move));
        } catch (Rejection e) {
            throw new AssertionError("Seat " + seat + " was refused \"" + move + "\": " + e.getMessage(), e);
        }
    }

    /** Gives the rules the command that {@link GameDefinition#onResign} names. The seat is then out. */
    public TestTable<S, C, E> whenResigns(int seat) {
        return leave(seat, game.onResign(state, seat), true);
    }

    /** Gives the rules the command that {@link GameDefinition#onTimeout} names. */
    public TestTable<S, C, E> whenLate(int seat) {
        Leaving<C> leaving = game.onTimeout(state, seat);
        return leave(seat, leaving, leaving.kind() == Leaving.Kind.DROP_OUT);
    }

    /** The bot makes one move for the seat. */
    public TestTable<S, C, E> whenBotMoves(int seat) {
        Random random = new Random(Objects.hash(seed, seat, state.step()));
        return when(seat, DefaultBot.move(game, state, seats, seat, random));
    }

    /** Plays to the end, by {@link GameDefinition#botMove} in every seat. */
    public TestTable<S, C, E> whenPlayedOut() {
        Random random = new Random(seed.hashCode());
        for (int moves = 0; !state.isOver(); moves++) {
            List<Integer> awaited = awaited();
            if (awaited.isEmpty() || moves == MOST_MOVES) {
                throw new AssertionError("The game is not over after " + moves + " moves: " + Secrets.open(state));
            }
            int seat = awaited.get(0);
            when(seat, game.botMove(seenBy(seat), seat, random));
        }
        return this;
    }

    /** The last step gave exactly these events. */
    @SafeVarargs
    public final TestTable<S, C, E> then(E... events) {
        List<E> expected = new ArrayList<>();
        for (E event : events) {
            expected.add(event);
        }
        return expect("The events", latest, expected);
    }

    /** The game refuses the move with this code, and stays as it is. */
    public TestTable<S, C, E> thenRefuses(int seat, Move move, String code) {
        try {
            Secrets.decide(game.rules(), state, seat, command(seat, move), new Dice(seed).forcing(forced.copy()));
        } catch (Rejection e) {
            return expect("The refusal of \"" + move + "\"", e.reason().code(), code);
        }
        throw new AssertionError("Seat " + seat + " was not refused \"" + move + "\"");
    }

    /** A part of the whole state is as expected. */
    public <T> TestTable<S, C, E> thenState(Function<S, T> part, T expected) {
        return expect("The state", part.apply(state), expected);
    }

    /** The same for the state without the secrets that the seat may not see. */
    public <T> TestTable<S, C, E> thenSees(int seat, Function<S, T> part, T expected) {
        return expect("What seat " + seat + " sees", part.apply(seenBy(seat)), expected);
    }

    /** Exactly these seats have a move. */
    public TestTable<S, C, E> thenAwaits(Integer... expected) {
        return expect("The seats with a move", awaited(), List.of(expected));
    }

    /** The match is over with these places, best first, each with the seats that share it. */
    public TestTable<S, C, E> thenPlaces(List<List<Integer>> expected) {
        expect("Whether the game is over", state.isOver(), true);
        return expect("The places", Placing.played(game, state, seats, out).places(), expected);
    }

    public S state() {
        return state;
    }

    /** Those of the last step. */
    public List<E> events() {
        return latest;
    }

    public List<Move> moves(int seat) {
        return Sight.of(game, state, seat).moves(state);
    }

    public Object view(int seat) {
        return Sight.of(game, state, seat).view(state);
    }

    private S seenBy(int seat) {
        return Sight.of(game, state, seat).state(state);
    }

    private List<Integer> awaited() {
        return IntStream.rangeClosed(1, seats)
                .filter(seat -> !moves(seat).isEmpty())
                .boxed()
                .toList();
    }

    private C command(int seat, Move move) {
        if (state.isOver()) {
            throw Rejection.conflict("game.over");
        }
        if (seat < 1 || seat > seats || (game.seats().most() > 1 && moves(seat).isEmpty())) {
            throw Rejection.conflict("match.not-your-turn");
        }
        return Sight.of(game, state, seat).command(state, move.name(), move.arguments());
    }

    private TestTable<S, C, E> leave(int seat, Leaving<C> leaving, boolean goesOut) {
        C command = leaving.command();
        if (command == null) {
            throw new AssertionError("The rules hear nothing of it. The game's answer is " + leaving.kind());
        }
        if (goesOut) {
            out.add(List.of(seat));
        }
        return decide(seat, command);
    }

    private TestTable<S, C, E> decide(int seat, C command) {
        latest = List.copyOf(Secrets.decide(game.rules(), state, seat, command, new Dice(seed).forcing(forced)));
        if (latest.isEmpty()) {
            throw new AssertionError(command + " gave no event");
        }
        latest.forEach(this::happen);
        return this;
    }

    private void happen(E event) {
        state = game.rules().evolve(state, event);
        out.add(IntStream.rangeClosed(1, seats)
                .filter(seat -> game.isOut(state, seat) && out.stream().noneMatch(gone -> gone.contains(seat)))
                .boxed()
                .toList());
    }

    private TestTable<S, C, E> expect(String what, @Nullable Object actual, @Nullable Object expected) {
        if (!Objects.deepEquals(actual, expected)) {
            throw new AssertionError(what + "\n  expected: " + shown(expected) + "\n   but was: " + shown(actual));
        }
        return this;
    }

    private static @Nullable Object shown(@Nullable Object value) {
        return value == null ? null : Secrets.open(value);
    }
}

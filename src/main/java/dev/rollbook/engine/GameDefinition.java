package dev.rollbook.engine;

import dev.rollbook.engine.support.DefaultTeller;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * All that Rollbook has to know to host a game. Implementations are found with {@link java.util.ServiceLoader}.
 *
 * <p>The rules are replayed, and in a match so are {@link #seats}, whose {@link #moves} were open, {@link #isOut},
 * {@link #onResign} and {@link #onTimeout}. The rest may change between releases of a game.
 *
 * <p>Whatever speaks to a reader is given the state without the {@link Secret}s that the reader may not see.
 *
 * <p>Seats count from 1. Seat 0 is a spectator.
 */
public interface GameDefinition<S extends GameState, C, E> {

    /**
     * Every version of the rules that a stored game may have, oldest first. One that is a definition too, as a
     * {@link SimpleGame} is, keeps its own seats, moves and words for the games that began under it.
     */
    List<Rules<S, C, E>> versions();

    /** The first command of a new game, from its {@link #options()}. */
    C start(Given options);

    /** The version that new games start under. */
    default Rules<S, C, E> rules() {
        return versions().get(versions().size() - 1);
    }

    /** The definition under which games of one of the {@link #versions} go on. */
    @SuppressWarnings("unchecked") // Every version has the same three types.
    default GameDefinition<S, C, E> at(Rules<S, C, E> version) {
        return version.version() != rules().version() && version instanceof GameDefinition<?, ?, ?> own
                ? (GameDefinition<S, C, E>) own
                : this;
    }

    default String type() {
        return rules().type();
    }

    default List<GameOption> options() {
        return List.of();
    }

    /** More than one makes it a match, with invitations, fair dice and deadlines. */
    default Seats seats() {
        return Seats.ONE;
    }

    /**
     * Whether a game of one seat is a puzzle of the day. All who start it on one day, by UTC, get the same dice, and
     * only a player's first attempt counts, from its start. Its seed and its secrets stay closed until the day ends.
     */
    default boolean isDaily() {
        return false;
    }

    /** Says that the game hides nothing: all that its dice have decided is there for everyone to see. */
    default boolean isPlayedInTheOpen() {
        return false;
    }

    /** How each move becomes a command, by the move's name. No other command can come from a client. */
    default Map<String, MoveReader<S, C>> moveReaders() {
        return Map.of();
    }

    default List<String> moveNames() {
        return moveReaders().keySet().stream().sorted().toList();
    }

    /** The moves open to a seat in an unfinished game. A match waits for every seat that has one. */
    default List<Move> moves(S state, int seat) {
        return List.of();
    }

    /** Whether a seat of a match has lost while the others play on. From then on it can neither end the match nor win. */
    default boolean isOut(S state, int seat) {
        return false;
    }

    /** What follows when a seat resigns. */
    default Leaving<C> onResign(S state, int seat) {
        return Leaving.endMatch();
    }

    /** What follows when a seat misses its deadline. */
    default Leaving<C> onTimeout(S state, int seat) {
        return onResign(state, seat);
    }

    /** What a bot plays, given that the seat has a move. */
    default Move botMove(S state, int seat, RandomGenerator random) {
        List<Move> open = moves(state, seat);
        List<Move> earnest = open.stream().filter(move -> !move.givesUp()).toList();
        List<Move> choices = earnest.isEmpty() ? open : earnest;
        return choices.get(random.nextInt(choices.size())).sample(random);
    }

    /** The state as a seat is shown it: a record, which becomes JSON. Others' secrets are gone from it already. */
    default Object view(S state, int seat) {
        return state;
    }

    /**
     * For events that were released without {@link Secret}s: what a seat may see of one, now that the game has reached
     * this state. That is the event, a blanked copy, or nothing. Once a game is over, every event is open.
     */
    default Optional<E> seen(S now, E event, int seat) {
        return Optional.of(event);
    }

    default Teller<S, E> teller() {
        return new DefaultTeller<>(type());
    }

    /** A few characters that tell this game from others in a list, in no particular language, for a spectator. */
    default String headline(S state) {
        return "";
    }

    /** What the game adds to the standings, as it now stands.  */
    default List<Score> scores(S state) {
        return List.of();
    }

    /** The seats that won a match, best first. */
    default List<Integer> winners(S state) {
        return scores(state).stream().filter(Score::won).map(Score::seat).toList();
    }

    /**
     * The result of a finished match: its places, best first, each with the seats that share it. Seats that are not
     * named come next, and then those that are out, the last to go first.
     */
    default List<List<Integer>> places(S state) {
        List<Integer> winners = winners(state);
        return winners.isEmpty() ? List.of() : List.of(winners);
    }

    /** How scores make standings. A game without a ranking has none. */
    default Optional<Ranking> ranking() {
        return Optional.empty();
    }

    /** False for a game that is no contest, however fair its dice. */
    default boolean isRanked(S state) {
        return true;
    }

    /** The die whose rolls the admin console holds against a fair one. */
    default Optional<GameDie<E>> die() {
        return Optional.empty();
    }
}

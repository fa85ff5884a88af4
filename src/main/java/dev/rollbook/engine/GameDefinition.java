package dev.rollbook.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * All that Rollbook has to know to host a game. Implementations are found with {@link java.util.ServiceLoader}.
 *
 * <p>Only the rules are replayed. The rest may change between releases of a game, except that a match also replays
 * whose {@link #moves} were open.
 *
 * <p>Seats count from 1. Seat 0 is a spectator.
 */
public interface GameDefinition<S extends GameState, C, E> {

    /** Every version of the rules that a stored game may have, oldest first. */
    List<Rules<S, C, E>> versions();

    /** The first command of a new game, from its {@link #options()}. */
    C start(Given options);

    /** The version that new games start under. */
    default Rules<S, C, E> rules() {
        return versions().get(versions().size() - 1);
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

    /** What a bot plays, given that the seat has a move. */
    default Move botMove(S state, int seat, RandomGenerator random) {
        List<Move> open = moves(state, seat);
        List<Move> earnest = open.stream().filter(move -> !move.givesUp()).toList();
        List<Move> choices = earnest.isEmpty() ? open : earnest;
        return choices.get(random.nextInt(choices.size()));
    }

    /** What a seat may see of the state: a record, which is shown as JSON. */
    default Object view(S state, int seat) {
        return state;
    }

    /**
     * What a seat may see of an event, now that the game has reached this state: the event, a copy with its secrets
     * blanked, or nothing. Once a game is over, every event is open.
     */
    default Optional<E> seen(S now, E event, int seat) {
        return Optional.of(event);
    }

    default Teller<S, E> teller() {
        return new Plainly.PlainTeller<>(type());
    }

    /** A few characters that tell this game from others in a list, in no particular language. */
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

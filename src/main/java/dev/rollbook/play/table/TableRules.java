package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.engine.support.Placing;
import dev.rollbook.engine.support.Sight;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules of the table around one version of a game's. Like those, they are replayed, so a change is a new
 * version, which a match names in its {@link HouseRules}.
 *
 * @param <S> the state of the game
 */
final class TableRules<S extends GameState, C, E> implements Rules<Match<S>, TableCommand, Object> {

    // The records' names are stored.
    private static final Vocabulary<TableCommand> COMMANDS = Vocabulary.of(TableCommand.class);
    private static final Vocabulary<TableEvent> EVENTS = Vocabulary.of(TableEvent.class);

    private final GameDefinition<S, C, E> definition;
    private final Rules<S, C, E> game;
    private final Vocabulary<Object> events;

    TableRules(GameDefinition<S, C, E> definition, Rules<S, C, E> game) {
        this.definition = definition;
        this.game = game;
        this.events = Vocabulary.join(EVENTS, game.events());
    }

    @Override
    public List<Object> decide(Match<S> match, TableCommand command, Dice dice) {
        return new Ruling<>(this, match, command.at(), dice).on(command);
    }

    @Override
    public Match<S> evolve(Match<S> match, Object event) {
        if (match.phase() == Phase.REVEALING && event instanceof TableEvent.PlayBegan) {
            return match.with(game.initialState(match.seats().size()));
        }
        if (event instanceof TableEvent own) {
            return match.after(own);
        }
        if (match.phase() != Phase.PLAYING) {
            throw new ImpossibleEvent(event);
        }
        return match.with(game.evolve(requireNonNull(match.game()), ofGame(event)));
    }

    @Override
    public Match<S> initialState() {
        return Match.unopened();
    }

    @Override
    public boolean opensStep(Object event) {
        return !(event instanceof TableEvent) && game.opensStep(ofGame(event));
    }

    @Override
    public String type() {
        return game.type();
    }

    @Override
    public int version() {
        return game.version();
    }

    @Override
    public Vocabulary<TableCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<Object> events() {
        return events;
    }

    Rules<S, C, E> game() {
        return game;
    }

    /** The game's definition for this version of its rules. */
    GameDefinition<S, C, E> definition() {
        return definition;
    }

    /** The seats that the match waits for. */
    List<Integer> awaited(Match<S> match) {
        if (match.phase() != Phase.PLAYING) {
            return match.phase() == Phase.REVEALING ? match.seatsWhere(Seat::owesSecret) : List.of();
        }
        return IntStream.rangeClosed(1, match.seats().size())
                .filter(seat ->
                        match.exitOf(seat).map(TableEvent.SeatsOut::botPlaysOn).orElse(true) && hasMove(match, seat))
                .boxed()
                .toList();
    }

    boolean hasMove(Match<S> match, int seat) {
        S state = requireNonNull(match.game());
        return !Sight.of(definition, state, seat).moves(state).isEmpty();
    }

    /** Under the first version a game has no say. */
    Leaving<C> leaving(Match<S> match, int seat, TableEvent.Cause cause) {
        S state = requireNonNull(match.game());
        if (match.house().version() == 1) {
            return Leaving.endMatch();
        }
        return cause == TableEvent.Cause.LATE ? definition.onTimeout(state, seat) : definition.onResign(state, seat);
    }

    Placing placing(Match<S> match) {
        if (match.status() != Status.FINISHED) {
            return Placing.NONE;
        }
        TableEvent.MatchEnded ended = match.ended();
        List<List<Integer>> out =
                match.exits().stream().map(TableEvent.SeatsOut::seats).toList();
        return ended == null
                ? Placing.played(
                        definition, requireNonNull(match.game()), match.seats().size(), out)
                : Placing.cutShort(match.seats().size(), Lists.with(out, ended.losers()));
    }

    @SuppressWarnings("unchecked") // A match's record holds the table's events and its game's, and no others.
    E ofGame(Object event) {
        return (E) event;
    }
}

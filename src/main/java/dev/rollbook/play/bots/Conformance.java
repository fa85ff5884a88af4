package dev.rollbook.play.bots;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredCommand;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Plays seeded random games in memory, and finds what would go wrong once they were stored. */
public final class Conformance {

    /** {@code moves} lead to the fault from the start of a game with this seed. */
    public record Fault(String seed, List<String> moves, Reason reason) {}

    public record Result(
            String type, int games, long moves, @Nullable Fault fault) {

        /** The verdict, and then how to get to the fault. */
        public List<String> lines(Language language) {
            if (fault == null) {
                return List.of(language.text("check.passed", type, games, moves));
            }
            List<String> shown = fault.moves().size() > MOVES_SHOWN
                    ? Lists.with(fault.moves().subList(0, MOVES_SHOWN), "…")
                    : fault.moves();
            return Lists.join(
                    List.of(
                            language.text(fault.reason()),
                            language.text("saved.seed", fault.seed()),
                            language.text("check.moves")),
                    shown.stream().map(move -> "  " + move).toList());
        }
    }

    public static final int GAMES = 100;
    public static final String SEED = "check";

    private static final int MOVES_SHOWN = 60;

    private static final UUID PLAYER = new UUID(0, 1);

    /** Trying every listed move at every turn would take too long in a game that lists hundreds. */
    private static final int MOVES_TRIED = 40;

    /** Stops at the first fault. */
    public <S extends GameState, C, E> Result check(
            GameDefinition<S, C, E> definition, int games, String seed, Meter meter) {
        long moves = 0;
        for (int played = 1; played <= games; played++) {
            Seed own = new Seed(seed + "/" + played, Origin.SIMULATED);
            Playout<S, C, E> playout = new Playout<>(definition, PLAYER, own, Instant.EPOCH);
            try {
                RulesFailed.guard(
                        definition.type(),
                        () -> checkEnd(
                                definition,
                                playout.toTheEnd((game, seat) -> checkTurn(definition, playout, game, seat))));
            } catch (Failure e) {
                return new Result(
                        definition.type(), played, moves, new Fault(own.value(), playout.trail(), e.reason()));
            }
            moves += playout.trail().size() - 1;
            meter.report(played, games);
        }
        return new Result(definition.type(), games, moves, null);
    }

    private static <S extends GameState, C, E> void checkTurn(
            GameDefinition<S, C, E> definition, Playout<S, C, E> playout, Game<S, C, E> game, int seat) {
        List<Move> listed = Definitions.moves(definition, game.state(), seat);
        int stride = 1 + listed.size() / MOVES_TRIED;
        List<Game<S, C, E>> outcomes = new ArrayList<>();
        for (int i = game.version() % stride; i < listed.size(); i += stride) {
            Game<S, C, E> after = tried(playout, game, seat, listed.get(i));
            if (!after.events().equals(tried(playout, game, seat, listed.get(i)).events())) {
                throw new Rejection("check.not-repeatable", listed.get(i));
            }
            if (!listed.get(i).givesUp()) {
                outcomes.add(after);
            }
        }
        Leaks.check(definition, game, seat, outcomes);
    }

    private static <S extends GameState, C, E> Game<S, C, E> tried(
            Playout<S, C, E> playout, Game<S, C, E> game, int seat, Move move) {
        try {
            return playout.after(game, seat, move);
        } catch (Rejection e) {
            throw new Rejection("check.refused", move, e.reason().code());
        }
    }

    /** The game has to come back the same from its record, both by folding and by replaying. */
    private static <S extends GameState, C, E> Game<S, C, E> checkEnd(
            GameDefinition<S, C, E> definition, Game<S, C, E> game) {
        Rules<S, C, E> rules = game.rules();
        S state = rules.initialState();
        Dice dice = new Dice(game.stored().seed());
        int version = 0;
        for (StoredCommand command : game.stored().commands()) {
            List<E> again =
                    rules.decide(state, Payloads.decode(rules.commands(), command.type(), command.payload()), dice);
            if (!again.equals(game.events().subList(version, version + command.eventCount()))) {
                throw new Rejection("check.not-repeatable", command.type());
            }
            for (E event : again) {
                definition.teller().tell(Language.EN, state, event);
                state = rules.evolve(state, event);
            }
            Json.MAPPER.writeValueAsString(definition.view(state, 1));
            version += command.eventCount();
        }
        if (!state.equals(game.state())) {
            throw new Rejection("check.state-differs");
        }
        definition.headline(state);
        definition.scores(state).forEach(score -> Seated.playersOf(game).get(score.seat() - 1));
        return game;
    }
}

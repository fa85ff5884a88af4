package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.support.Secrets;
import dev.rollbook.record.journal.Payloads;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Decides one command of a match. One thing may lead to the next, as the last reveal does to the whole of a race. */
final class Ruling<S extends GameState, C, E> {
    final TableRules<S, C, E> rules;
    final Instant at;

    private final Dice serversDice;
    private final List<Object> events = new ArrayList<>();
    private Match<S> match;

    Ruling(TableRules<S, C, E> rules, Match<S> match, Instant at, Dice serversDice) {
        this.rules = rules;
        this.match = match;
        this.at = at;
        this.serversDice = serversDice;
    }

    List<Object> on(TableCommand command) {
        boolean opens = command instanceof TableCommand.OpenMatch || command instanceof TableCommand.OpenTable;
        if ((match.terms() == null) != opens) {
            throw Rejection.conflict("command.out-of-turn");
        }
        Turns<S, C, E> turns = new Turns<>(this);
        if (command instanceof TableCommand.PlayMove move) {
            turns.move(seatStillIn(move.by()), move.command(), move.payload());
        } else if (command instanceof TableCommand.StandIn move) {
            turns.standIn(move);
        } else if (command instanceof TableCommand.Resign resign) {
            turns.resign(seatStillIn(resign.by()));
        } else if (command instanceof TableCommand.Postpone postpone) {
            turns.postpone(postpone.since());
        } else if (command instanceof TableCommand.TimeOut && !isDue()) {
            throw Rejection.conflict("match.not-due");
        } else if (command instanceof TableCommand.TimeOut && match.phase() == Phase.PLAYING) {
            turns.timeOut();
        } else {
            new Seating<>(this, turns).on(command);
        }
        return events;
    }

    /** The match with all that has happened so far. */
    Match<S> match() {
        return match;
    }

    void happen(Object event) {
        events.add(event);
        match = rules.evolve(match, event);
    }

    void end(Ending ending, List<Integer> losers) {
        happen(new TableEvent.MatchEnded(ending, losers));
    }

    /** Gives the game one of its own commands, for a seat or for 0. */
    void play(int seat, C command) {
        Dice dice = serversDice.mixedWith(match.seats().stream()
                .map(taken -> requireNonNullElse(taken.secret(), ""))
                .toList());
        List<E> decided = Secrets.decide(rules.game(), requireNonNull(match.game()), seat, command, dice);
        if (decided.isEmpty()) {
            throw new IllegalStateException(rules.game().commands().nameOf(command) + " gave no event");
        }
        decided.forEach(this::happen);
    }

    C commandOf(String name, JsonNode payload) {
        return Payloads.decode(rules.game().commands(), name, payload.toString());
    }

    void startClock(int seconds) {
        if (match.phase() != Phase.OVER) {
            happen(new TableEvent.DeadlineSet(at, at.plusSeconds(seconds), false));
        }
    }

    boolean isDue() {
        Instant deadline = match.deadline();
        return deadline != null && !at.isBefore(deadline);
    }

    int seatIn(Phase phase, UUID player) {
        if (match.seatOf(player) == 0) {
            throw new Rejection("match.no-seat");
        }
        requirePhase(phase);
        return match.seatOf(player);
    }

    void requirePhase(Phase phase) {
        if (match.phase() != phase) {
            throw Rejection.conflict("match.is-" + match.phase().id());
        }
    }

    private int seatStillIn(UUID player) {
        int seat = seatIn(Phase.PLAYING, player);
        if (match.exitOf(seat).isPresent()) {
            throw Rejection.conflict("match.out");
        }
        return seat;
    }
}

package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.UnknownFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Decides one command of a match. One thing may lead to the next, as the last reveal does to the whole of a race. */
final class Ruling<S extends GameState, C, E> {

    private final TableRules<S, C, E> rules;
    private final Instant at;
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
        if (command instanceof TableCommand.OpenMatch open) {
            open(open.by(), open.terms());
        } else if (command instanceof TableCommand.OpenTable open) {
            open(open.by(), open.terms());
            adopt(open.house());
        } else if (command instanceof TableCommand.Intervene intervention) {
            intervene(intervention);
        } else if (command instanceof TableCommand.JoinMatch join) {
            join(join);
        } else if (command instanceof TableCommand.LeaveMatch leave) {
            leave(leave.by(), leave.player());
        } else if (command instanceof TableCommand.CloseMatch close) {
            closeEarly(close.by());
        } else if (command instanceof TableCommand.CancelMatch cancel) {
            requireHost(cancel.by());
            happen(new TableEvent.MatchEnded(Ending.CANCELLED, List.of()));
        } else if (command instanceof TableCommand.RevealSecret reveal) {
            reveal(reveal.by(), reveal.secret());
        } else if (command instanceof TableCommand.PlayMove move) {
            move(move);
        } else if (command instanceof TableCommand.Resign resign) {
            happen(new TableEvent.MatchEnded(Ending.RESIGNED, List.of(seatIn(Phase.PLAYING, resign.by()))));
        } else if (command instanceof TableCommand.Postpone postpone) {
            postpone(postpone.since());
        } else {
            timeOut();
        }
        return events;
    }

    /** The game's first command is tried now, so that bad options refuse the host and not the last to reveal. */
    private void open(UUID by, Terms terms) {
        if (!by.equals(terms.host())
                || terms.minSeats() < rules.seats().least()
                || terms.minSeats() > terms.maxSeats()
                || terms.maxSeats() > rules.seats().most()) {
            throw Rejection.conflict("command.out-of-turn");
        }
        if (terms.closesAt() != null && !terms.closesAt().isAfter(at)) {
            throw new Rejection("match.closes-in-past", terms.closesAt());
        }
        rules.game()
                .decide(
                        rules.game().initialState(terms.minSeats()),
                        ofGame(terms.command(), terms.setup()),
                        new Dice("trial"));
        happen(new TableEvent.MatchOpened(terms));
    }

    private void adopt(HouseRules house) {
        if (house.version() != HouseRules.LATEST) {
            throw new UnknownFormat(Reason.of("unknown.table-rules", house.version()));
        }
        happen(new TableEvent.HouseRulesSet(house));
    }

    /** The first version knows no operator, so a match that is still open under it moves on to the second. */
    private void intervene(TableCommand.Intervene command) {
        requirePhase(Phase.OPEN);
        if (match.house().equals(HouseRules.FIRST)) {
            adopt(new HouseRules(2, true));
        }
        happen(new TableEvent.OperatorIntervened(command.action()));
        switch (command.action()) {
            case CLOSE -> close();
            case CANCEL -> happen(new TableEvent.MatchEnded(Ending.CANCELLED, List.of()));
            case UNSEAT -> {
                UUID player = requireNonNull(command.player());
                seatIn(Phase.OPEN, player);
                happen(new TableEvent.SeatLeft(player, true));
            }
        }
    }

    private void join(TableCommand.JoinMatch join) {
        Terms terms = match.agreed();
        if (match.seatOf(join.by()) > 0) {
            throw Rejection.conflict("match.joined");
        }
        if (match.phase() != Phase.OPEN || isDue()) {
            throw Rejection.conflict(match.seats().size() == terms.maxSeats() ? "match.full" : "match.closed");
        }
        if (match.removed().contains(join.by())) {
            throw Rejection.conflict("match.removed");
        }
        if (join.pledge() != null && !join.pledge().matches("[0-9a-f]{64}")) {
            throw new Rejection("match.bad-pledge");
        }
        happen(new TableEvent.SeatTaken(join.by(), join.pledge(), !join.guest()));
        UUID bot = terms.bot();
        if (bot != null && match.seats().size() == terms.minSeats() - 1) {
            happen(new TableEvent.SeatTaken(bot, null, false));
            close();
        } else if (match.seats().size() == terms.maxSeats()) {
            close();
        }
    }

    private void leave(UUID by, UUID player) {
        if (!by.equals(player)) {
            requireHost(by);
        }
        seatIn(Phase.OPEN, player);
        happen(new TableEvent.SeatLeft(player, !by.equals(player)));
    }

    private void closeEarly(UUID by) {
        requireHost(by);
        close();
    }

    private void close() {
        if (match.seats().size() < match.agreed().minSeats()) {
            happen(new TableEvent.MatchEnded(Ending.TOO_FEW, List.of()));
            return;
        }
        happen(new TableEvent.SeatsClosed(match.seats().size()));
        if (rules.awaited(match).isEmpty()) {
            begin();
        } else {
            startClock(match.agreed().revealSeconds());
        }
    }

    private void reveal(UUID by, String secret) {
        int number = seatIn(Phase.REVEALING, by);
        Seat seat = match.seats().get(number - 1);
        if (!seat.owesSecret()) {
            throw Rejection.conflict(seat.pledge() == null ? "match.no-pledge" : "match.revealed");
        }
        if (!Seat.pledgeOf(secret).equals(seat.pledge())) {
            throw new Rejection("match.wrong-secret");
        }
        happen(new TableEvent.SecretRevealed(number, secret));
        if (rules.awaited(match).isEmpty()) {
            begin();
        }
    }

    private void begin() {
        happen(new TableEvent.PlayBegan());
        play(match.agreed().command(), match.agreed().setup());
        startClock(match.agreed().turnSeconds());
    }

    /** A command that names a seat has to name its giver's. The clock runs on while the same turn waits for other seats. */
    private void move(TableCommand.PlayMove move) {
        Integer seat = seatIn(Phase.PLAYING, move.by());
        List<Integer> awaited = rules.awaited(match);
        if (!awaited.contains(seat)) {
            throw Rejection.conflict("match.not-your-turn");
        }
        if (move.payload().path("seat").asInt(seat) != seat) {
            throw new Rejection("match.no-seat");
        }
        play(move.command(), move.payload());
        if (!rules.awaited(match).equals(Lists.without(awaited, seat))) {
            startClock(match.agreed().turnSeconds());
        }
    }

    private void timeOut() {
        if (!isDue()) {
            throw Rejection.conflict("match.not-due");
        }
        List<Integer> late = rules.awaited(match);
        switch (match.phase()) {
            case OPEN -> close();
            case REVEALING -> begin();
            default ->
                happen(new TableEvent.MatchEnded(
                        late.isEmpty() || late.size() == match.seats().size() ? Ending.VOID : Ending.TIMEOUT, late));
        }
    }

    /** A closing time is an appointment, and stays. */
    private void postpone(Instant since) {
        Instant deadline = match.deadline();
        Instant from =
                since.isAfter(match.timer().setAt()) ? since : match.timer().setAt();
        if (match.phase() == Phase.OPEN || deadline == null || !at.isAfter(from)) {
            throw Rejection.conflict("match.not-due");
        }
        happen(new TableEvent.DeadlineSet(at, deadline.plus(Duration.between(from, at)), true));
    }

    private void play(String command, JsonNode payload) {
        Dice dice = serversDice.mixedWith(match.seats().stream()
                .map(seat -> requireNonNullElse(seat.secret(), ""))
                .toList());
        List<E> decided = rules.game().decide(requireNonNull(match.game()), ofGame(command, payload), dice);
        if (decided.isEmpty()) {
            throw new IllegalStateException(command + " gave no event");
        }
        decided.forEach(this::happen);
    }

    private void startClock(int seconds) {
        if (match.phase() != Phase.OVER) {
            happen(new TableEvent.DeadlineSet(at, at.plusSeconds(seconds), false));
        }
    }

    private boolean isDue() {
        Instant deadline = match.deadline();
        return deadline != null && !at.isBefore(deadline);
    }

    private int seatIn(Phase phase, UUID player) {
        if (match.seatOf(player) == 0) {
            throw new Rejection("match.no-seat");
        }
        requirePhase(phase);
        return match.seatOf(player);
    }

    private void requireHost(UUID player) {
        if (!player.equals(match.agreed().host())) {
            throw new Rejection("match.host-only");
        }
        requirePhase(Phase.OPEN);
    }

    private void requirePhase(Phase phase) {
        if (match.phase() != phase) {
            throw Rejection.conflict("match.is-" + match.phase().id());
        }
    }

    private C ofGame(String command, JsonNode payload) {
        return Payloads.decode(rules.game().commands(), command, payload.toString());
    }

    private void happen(Object event) {
        events.add(event);
        match = rules.evolve(match, event);
    }
}

package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Seats;
import dev.rollbook.record.journal.UnknownFormat;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The table's rules from the opening of a match to the beginning of play. */
record Seating<S extends GameState, C, E>(Ruling<S, C, E> ruling, Turns<S, C, E> turns) {
    void on(TableCommand command) {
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
        } else if (command instanceof TableCommand.DeclineMatch decline) {
            decline(decline.by());
        } else if (command instanceof TableCommand.CloseMatch close) {
            requireHost(close.by());
            requireUnreserved();
            close();
        } else if (command instanceof TableCommand.CancelMatch cancel) {
            requireHost(cancel.by());
            ruling.end(Ending.CANCELLED, List.of());
        } else if (command instanceof TableCommand.PutOffClosing later) {
            putOffClosing(later.by(), later.closesAt());
        } else if (command instanceof TableCommand.RevealSecret reveal) {
            reveal(reveal.by(), reveal.secret());
        } else if (match().phase() == Phase.OPEN) {
            close();
        } else {
            turns.begin();
        }
    }

    /** The game's first command is tried now, so that bad options refuse the host and not the last to reveal. */
    private void open(UUID by, Terms terms) {
        Seats seats = ruling.rules.definition().seats();
        if (!by.equals(terms.host())
                || terms.minSeats() < seats.least()
                || terms.minSeats() > terms.maxSeats()
                || terms.maxSeats() > seats.most()) {
            throw Rejection.conflict("command.out-of-turn");
        }
        if (terms.closesAt() != null && !terms.closesAt().isAfter(ruling.at)) {
            throw new Rejection("match.closes-in-past", terms.closesAt());
        }
        Rules<S, C, E> game = ruling.rules.game();
        game.decide(
                game.initialState(terms.minSeats()),
                ruling.commandOf(terms.command(), terms.setup()),
                new Dice("trial"));
        ruling.happen(new TableEvent.MatchOpened(terms));
    }

    private void adopt(HouseRules house) {
        if (house.version() != HouseRules.LATEST) {
            throw new UnknownFormat(Reason.of("unknown.table-rules", house.version()));
        }
        Terms terms = match().agreed();
        List<UUID> named = Lists.join(house.bots(), house.reserved());
        boolean seatsFit = house.reserved().isEmpty()
                ? house.bots().size() < terms.maxSeats()
                : house.bots().isEmpty() && house.reserved().size() == terms.maxSeats();
        if (!seatsFit
                || house.bankSeconds() < 0
                || named.stream().distinct().count() < named.size()
                || (terms.bot() != null && !named.isEmpty())) {
            throw Rejection.conflict("command.out-of-turn");
        }
        ruling.happen(new TableEvent.HouseRulesSet(house));
    }

    /** The first version knows no operator, so a match that is still open under it moves on to the second. */
    private void intervene(TableCommand.Intervene command) {
        ruling.requirePhase(Phase.OPEN);
        if (match().house().equals(HouseRules.FIRST)) {
            adopt(HouseRules.plain(2));
        }
        ruling.happen(new TableEvent.OperatorIntervened(command.action()));
        switch (command.action()) {
            case CLOSE -> close();
            case CANCEL -> ruling.end(Ending.CANCELLED, List.of());
            case UNSEAT -> unseat(requireNonNull(command.player()));
        }
    }

    /** Nobody else can take a reserved seat, so to free one is to decline it. */
    private void unseat(UUID player) {
        if (match().house().reserved().isEmpty()) {
            ruling.seatIn(Phase.OPEN, player);
            ruling.happen(new TableEvent.SeatLeft(player, true));
        } else {
            decline(player);
        }
    }

    private void join(TableCommand.JoinMatch join) {
        Terms terms = match().agreed();
        HouseRules house = match().house();
        if (match().seatOf(join.by()) > 0) {
            throw Rejection.conflict("match.joined");
        }
        if (!house.reserved().isEmpty() && !house.reserved().contains(join.by())) {
            throw Rejection.conflict("match.reserved");
        }
        if (match().phase() != Phase.OPEN || ruling.isDue()) {
            throw Rejection.conflict(match().seats().size() == terms.maxSeats() ? "match.full" : "match.closed");
        }
        if (match().removed().contains(join.by()) || house.bots().contains(join.by())) {
            throw Rejection.conflict("match.removed");
        }
        if (join.pledge() != null && !join.pledge().matches("[0-9a-f]{64}")) {
            throw new Rejection("match.bad-pledge");
        }
        ruling.happen(new TableEvent.SeatTaken(join.by(), join.pledge(), !join.guest()));
        UUID bot = terms.bot();
        if (bot != null && match().seats().size() == terms.minSeats() - 1) {
            ruling.happen(new TableEvent.SeatTaken(bot, null, false));
            close();
        } else if (match().seats().size() + house.bots().size() == terms.maxSeats()) {
            close();
        }
    }

    private void leave(UUID by, UUID player) {
        if (!by.equals(player)) {
            requireHost(by);
            requireUnreserved();
        }
        ruling.seatIn(Phase.OPEN, player);
        ruling.happen(new TableEvent.SeatLeft(player, !by.equals(player)));
    }

    private void putOffClosing(UUID by, Instant closesAt) {
        requireHost(by);
        Instant before = match().deadline();
        if (before == null || ruling.isDue() || !closesAt.isAfter(before)) {
            throw Rejection.conflict("match.closed");
        }
        ruling.happen(new TableEvent.DeadlineSet(ruling.at, closesAt, false));
    }

    private void decline(UUID player) {
        if (!match().house().reserved().contains(player)) {
            throw new Rejection("match.not-reserved");
        }
        ruling.requirePhase(Phase.OPEN);
        ruling.happen(new TableEvent.SeatDeclined(player));
        ruling.end(Ending.DECLINED, List.of());
    }

    private void close() {
        List<UUID> bots = match().house().bots();
        int seated = match().seats().size();
        if (!match().absent().isEmpty()) {
            ruling.end(Ending.NO_SHOW, List.of());
        } else if (seated == 0 || seated + bots.size() < match().agreed().minSeats()) {
            ruling.end(Ending.TOO_FEW, List.of());
        } else {
            bots.forEach(bot -> ruling.happen(new TableEvent.SeatTaken(bot, null, false)));
            ruling.happen(new TableEvent.SeatsClosed(match().seats().size()));
            if (ruling.rules.awaited(match()).isEmpty()) {
                turns.begin();
            } else {
                ruling.startClock(match().agreed().revealSeconds());
            }
        }
    }

    private void reveal(UUID by, String secret) {
        int number = ruling.seatIn(Phase.REVEALING, by);
        Seat seat = match().seats().get(number - 1);
        if (!seat.owesSecret()) {
            throw Rejection.conflict(seat.pledge() == null ? "match.no-pledge" : "match.revealed");
        }
        if (!Seat.pledgeOf(secret).equals(seat.pledge())) {
            throw new Rejection("match.wrong-secret");
        }
        ruling.happen(new TableEvent.SecretRevealed(number, secret));
        if (ruling.rules.awaited(match()).isEmpty()) {
            turns.begin();
        }
    }

    private void requireHost(UUID player) {
        if (!player.equals(match().agreed().host())) {
            throw new Rejection("match.host-only");
        }
        ruling.requirePhase(Phase.OPEN);
    }

    private void requireUnreserved() {
        if (!match().house().reserved().isEmpty()) {
            throw Rejection.conflict("match.reserved");
        }
    }

    private Match<S> match() {
        return ruling.match();
    }
}

package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Rejection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The table's rules during play: whose move it is, the clocks, and what follows when a seat leaves. */
record Turns<S extends GameState, C, E>(Ruling<S, C, E> ruling) {
    /** Or a table that everyone has walked away from would pass for ever. */
    private static final int MISSES_FORGIVEN = 2;

    private static final int MOST_PASSES_IN_A_ROW = 1_000;

    void begin() {
        Terms terms = match().agreed();
        ruling.happen(new TableEvent.PlayBegan());
        ruling.play(0, ruling.commandOf(terms.command(), terms.setup()));
        settle();
        ruling.startClock(terms.turnSeconds());
        setBanks(ruling.at);
    }

    /** A command that names a seat has to name its giver's. */
    void move(int seat, String command, JsonNode payload) {
        List<Integer> awaited = awaited();
        if (!awaited.contains(seat)) {
            throw Rejection.conflict("match.not-your-turn");
        }
        if (payload.path("seat").asInt(seat) != seat) {
            throw new Rejection("match.no-seat");
        }
        ruling.play(seat, ruling.commandOf(command, payload));
        carryOn(awaited, List.of(seat));
    }

    void standIn(TableCommand.StandIn move) {
        if (match().phase() != Phase.PLAYING || match().exitOf(move.seat()).isEmpty()) {
            throw Rejection.conflict("match.not-your-turn");
        }
        move(move.seat(), move.command(), move.payload());
    }

    void resign(int seat) {
        leave(List.of(seat), TableEvent.Cause.RESIGNED);
    }

    void timeOut() {
        boolean turnEnded = !ruling.at.isBefore(requireNonNull(match().timer().turnEnds()));
        List<Integer> late = awaited().stream()
                .filter(seat -> turnEnded || match().timer().hasNoBankLeft(seat, ruling.at))
                .toList();
        boolean everyone = late.containsAll(match().seatsIn())
                && late.stream().noneMatch(seat -> isForgiven(seat, TableEvent.Cause.LATE));
        // A late seat that is out already is a bot's that has failed.
        if (late.isEmpty() || everyone || !match().seatsIn().containsAll(late)) {
            ruling.end(Ending.VOID, late);
        } else {
            leave(late, TableEvent.Cause.LATE);
        }
    }

    /** A closing time is an appointment, and stays. */
    void postpone(Instant since) {
        Timer timer = match().timer();
        Instant from = since.isAfter(timer.setAt()) ? since : timer.setAt();
        Instant turnEnds = timer.turnEnds();
        if (match().phase() == Phase.OPEN
                || match().phase() == Phase.OVER
                || turnEnds == null
                || !ruling.at.isAfter(from)) {
            throw Rejection.conflict("match.not-due");
        }
        ruling.happen(new TableEvent.DeadlineSet(ruling.at, turnEnds.plus(Duration.between(from, ruling.at)), true));
        setBanks(from);
    }

    private void leave(List<Integer> seats, TableEvent.Cause cause) {
        List<Integer> awaited = awaited();
        List<Integer> forgiven =
                seats.stream().filter(seat -> isForgiven(seat, cause)).toList();
        List<Integer> going =
                seats.stream().filter(seat -> !forgiven.contains(seat)).toList();
        if (!those(going, cause, Leaving.Kind.END_MATCH).isEmpty()) {
            ruling.end(cause == TableEvent.Cause.LATE ? Ending.TIMEOUT : Ending.RESIGNED, going);
            return;
        }
        List<Integer> dropping = those(going, cause, Leaving.Kind.DROP_OUT);
        List<Integer> replaced = those(going, cause, Leaving.Kind.BOT_PLAYS_ON);
        putOut(going.stream().filter(seat -> !replaced.contains(seat)).toList(), cause, false);
        putOut(replaced, cause, true);
        forgiven.forEach(seat -> ruling.happen(new TableEvent.TurnMissed(seat)));
        for (int seat : seats) {
            if (isPlaying() && dropping.contains(seat)) {
                playFor(seat, forGood(seat, cause));
            } else if (isPlaying() && forgiven.contains(seat) && awaited().contains(seat)) {
                playFor(seat, ruling.rules.leaving(match(), seat, cause));
            }
        }
        carryOn(awaited, seats);
    }

    private List<Integer> those(List<Integer> seats, TableEvent.Cause cause, Leaving.Kind kind) {
        return seats.stream()
                .filter(seat -> forGood(seat, cause).kind() == kind)
                .toList();
    }

    /** Whether the seat only misses this turn. */
    private boolean isForgiven(int seat, TableEvent.Cause cause) {
        return cause == TableEvent.Cause.LATE
                && ruling.rules.leaving(match(), seat, cause).kind() == Leaving.Kind.PASS
                && match().seats().get(seat - 1).missed() < MISSES_FORGIVEN
                && !match().timer().hasNoBankLeft(seat, ruling.at);
    }

    /** What the game does with a seat that will not be back. */
    private Leaving<C> forGood(int seat, TableEvent.Cause cause) {
        Leaving<C> leaving = ruling.rules.leaving(match(), seat, cause);
        return leaving.kind() == Leaving.Kind.PASS
                ? ruling.rules.leaving(match(), seat, TableEvent.Cause.RESIGNED)
                : leaving;
    }

    private void playFor(int seat, Leaving<C> leaving) {
        C command = leaving.command();
        if (command != null) {
            ruling.play(seat, command);
        }
    }

    /** The turn's clock runs on while the same turn waits for other seats. */
    private void carryOn(List<Integer> awaitedBefore, List<Integer> done) {
        settle();
        if (!awaited()
                .equals(awaitedBefore.stream()
                        .filter(seat -> !done.contains(seat))
                        .toList())) {
            ruling.startClock(match().agreed().turnSeconds());
        }
        setBanks(ruling.at);
    }

    /** Notes who is beaten, and passes for those who have left, until the match waits for someone or is over. */
    private void settle() {
        for (int passes = 0; isPlaying() && match().house().version() > 1; passes++) {
            putOut(
                    match().seatsIn().stream()
                            .filter(seat -> ruling.rules.definition().isOut(requireNonNull(match().game()), seat))
                            .toList(),
                    TableEvent.Cause.BEATEN,
                    false);
            if (isDeserted()) {
                ruling.end(Ending.DESERTED, List.of());
            } else if (passes == MOST_PASSES_IN_A_ROW) {
                throw new IllegalStateException("Passing never gives another seat the turn");
            } else if (!passForOneWhoLeft()) {
                return;
            }
        }
    }

    /** The last player can still play a bot that stands in. */
    private boolean isDeserted() {
        List<TableEvent.SeatsOut> exits = match().exits();
        int needed = exits.stream().anyMatch(TableEvent.SeatsOut::botPlaysOn) ? 1 : 2;
        return exits.stream().anyMatch(exit -> exit.cause() != TableEvent.Cause.BEATEN)
                && match().seatsIn().size() < needed;
    }

    private boolean passForOneWhoLeft() {
        for (TableEvent.SeatsOut exit : match().exits()) {
            for (int seat : exit.seats()) {
                if (exit.cause() != TableEvent.Cause.BEATEN
                        && !exit.botPlaysOn()
                        && ruling.rules.hasMove(match(), seat)
                        && forGood(seat, exit.cause()).kind() == Leaving.Kind.PASS) {
                    playFor(seat, forGood(seat, exit.cause()));
                    return true;
                }
            }
        }
        return false;
    }

    private void putOut(List<Integer> seats, TableEvent.Cause cause, boolean botPlaysOn) {
        if (!seats.isEmpty()) {
            ruling.happen(new TableEvent.SeatsOut(seats, cause, botPlaysOn));
        }
    }

    /** Charges the seats that were being waited for, up to this time. */
    private void setBanks(Instant until) {
        long whole = 1000L * match().house().bankSeconds();
        TableEvent.BanksSet before = match().timer().banks();
        if (whole > 0 && isPlaying()) {
            ruling.happen(new TableEvent.BanksSet(
                    ruling.at,
                    match().seatsWhere(seat -> true).stream()
                            .map(seat -> before == null ? whole : before.millisLeft(seat, until))
                            .toList(),
                    awaited().stream().filter(match().seatsIn()::contains).toList()));
        }
    }

    private boolean isPlaying() {
        return match().phase() == Phase.PLAYING;
    }

    private List<Integer> awaited() {
        return ruling.rules.awaited(match());
    }

    private Match<S> match() {
        return ruling.match();
    }
}

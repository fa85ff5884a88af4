package dev.rollbook.games.competition.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.competition.rules.CompetitionEvent.Decided;
import dev.rollbook.games.competition.rules.CompetitionEvent.Extended;
import dev.rollbook.games.competition.rules.CompetitionEvent.Finished;
import dev.rollbook.games.competition.rules.CompetitionEvent.Played;
import dev.rollbook.games.competition.rules.CompetitionEvent.RoundBegun;
import dev.rollbook.games.competition.rules.CompetitionEvent.Ruled;
import dev.rollbook.games.competition.rules.CompetitionEvent.Started;
import dev.rollbook.games.competition.rules.CompetitionEvent.Withdrew;
import dev.rollbook.games.competition.rules.Fixture.Cause;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import dev.rollbook.games.competition.rules.Fixture.Result;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Decides what one command leads to. A result may end a round, and that begin the next or end the competition. */
final class Season {

    private static final int REPLAYS = 2;
    private static final int DAY = 24 * 60 * 60;

    private final List<CompetitionEvent> events = new ArrayList<>();
    private Competition state;

    Season(Competition competition) {
        state = competition;
    }

    Competition state() {
        return state;
    }

    List<CompetitionEvent> events() {
        return events;
    }

    void happen(CompetitionEvent event) {
        events.add(event);
        state = state.after(event);
    }

    /** Refuses anyone but an organiser, and the operator, who is null. */
    Season organisedBy(@Nullable UUID by) {
        if (by != null && !state.people().organisers().contains(by)) {
            throw new Rejection("auth.organiser-only");
        }
        return this;
    }

    void requireIn(UUID player) {
        if (!state.people().isIn(player)) {
            throw Rejection.conflict("competition.not-entered");
        }
    }

    void start(@Nullable List<UUID> byRating, Instant at) {
        state.require(Competition.Phase.OPEN);
        List<UUID> entrants = state.people().entrants();
        List<UUID> seeds = requireNonNullElse(byRating, entrants);
        if (entrants.size() < 2) {
            throw Rejection.conflict("competition.too-few", entrants.size());
        }
        if (seeds.size() != entrants.size() || !seeds.containsAll(entrants)) {
            throw Rejection.conflict("command.out-of-turn");
        }
        happen(new Started(seeds));
        goOn(at);
    }

    void withdraw(UUID player, Instant at) {
        happen(new Withdrew(player));
        goOn(at);
    }

    void enter(int number, Fixture.EndedMatch match, Instant at) {
        Fixture fixture = state.schedule().get(number);
        if (!fixture.isWaiting()
                || fixture.matches().stream().anyMatch(earlier -> earlier.id().equals(match.id()))) {
            throw Rejection.conflict("competition.decided", number);
        }
        if (isPlayedAgain(fixture, match)) {
            playAgain(fixture, match, at);
        } else {
            Cause cause = List.of("no-show", "declined").contains(match.ending()) ? Cause.WALKOVER : Cause.PLAYED;
            happen(new Played(number, match, new Result(match.outcome(), cause)));
            goOn(at);
        }
    }

    void rule(OrganisersRuling ruling, Instant at) {
        state.require(Competition.Phase.PLAYING);
        Fixture fixture = state.schedule().get(ruling.fixture());
        if (fixture.round() > state.round()) {
            throw Rejection.conflict("competition.no-match-yet", fixture.number());
        }
        ruling.check();
        happen(new Ruled(ruling));
        Optional.ofNullable(ruling.outcome()).ifPresent(outcome -> decide(fixture, outcome, at));
        Optional.ofNullable(ruling.until()).ifPresent(until -> extend(fixture, until, at));
        Optional.ofNullable(ruling.withdraws()).ifPresent(player -> withdrawFrom(fixture, player, at));
    }

    /** A match that nobody could have come to until its deadline decides nothing. */
    private boolean isPlayedAgain(Fixture fixture, Fixture.EndedMatch match) {
        boolean early = match.endedAt().isBefore(requireNonNull(fixture.deadline()));
        boolean calledOff =
                match.ending().equals("cancelled") || (match.ending().equals("no-show") && early);
        boolean replayed = match.outcome() == Outcome.DRAW && !state.terms().isLeague() && fixture.draws() < REPLAYS;
        return (calledOff || replayed) && fixture.matches().size() + 1 < Fixture.MAX_MATCHES;
    }

    private void playAgain(Fixture fixture, Fixture.EndedMatch match, Instant at) {
        happen(new Played(fixture.number(), match, null));
        Instant enough = at.plusSeconds(Math.min(state.terms().roundSeconds(), DAY));
        if (enough.isAfter(requireNonNull(fixture.deadline()))) {
            happen(new Extended(fixture.number(), enough));
        }
    }

    private void withdrawFrom(Fixture fixture, UUID player, Instant at) {
        if (!fixture.players().contains(player)) {
            throw new Rejection("competition.not-in-fixture", fixture.number());
        }
        requireIn(player);
        withdraw(player, at);
    }

    private void decide(Fixture fixture, Outcome outcome, Instant at) {
        if (fixture.second() == null) {
            throw Rejection.conflict("competition.no-match-yet", fixture.number());
        }
        if (!state.terms().isLeague() && fixture.round() < state.round()) {
            throw Rejection.conflict("competition.built-upon", fixture.number(), state.round());
        }
        happen(new Decided(fixture.number(), new Result(outcome, Cause.RULING)));
        goOn(at);
    }

    private void extend(Fixture fixture, Instant until, Instant at) {
        if (!fixture.isWaiting()) {
            throw Rejection.conflict("competition.decided", fixture.number());
        }
        if (!until.isAfter(requireNonNull(fixture.deadline()))
                || until.isAfter(at.plusSeconds(CompetitionTerms.MAX_ROUND_SECONDS))) {
            throw new Rejection("competition.until", fixture.deadline(), CompetitionTerms.MAX_ROUND_SECONDS / DAY);
        }
        happen(new Extended(fixture.number(), until));
    }

    private void goOn(Instant at) {
        state.waiting().forEach(this::forfeitIfWithdrawn);
        while (state.waiting().isEmpty() && state.round() < state.rounds()) {
            beginRound(at);
            state.waiting().forEach(this::forfeitIfWithdrawn);
        }
        if (state.waiting().isEmpty()) {
            happen(new Finished(CompetitionTable.leaders(state)));
        }
    }

    private void beginRound(Instant at) {
        happen(new RoundBegun(state.round() + 1, at.plusSeconds(state.terms().roundSeconds())));
    }

    private void forfeitIfWithdrawn(Fixture fixture) {
        boolean first = !state.people().out().contains(fixture.first());
        boolean second = !state.people().out().contains(fixture.second());
        if (!first || !second) {
            happen(new Decided(
                    fixture.number(),
                    new Result(first ? Outcome.FIRST : second ? Outcome.SECOND : Outcome.VOID, Cause.FORFEIT)));
        }
    }
}

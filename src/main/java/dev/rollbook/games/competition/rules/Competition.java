package dev.rollbook.games.competition.rules;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.competition.rules.CompetitionEvent.Appointed;
import dev.rollbook.games.competition.rules.CompetitionEvent.Cancelled;
import dev.rollbook.games.competition.rules.CompetitionEvent.Decided;
import dev.rollbook.games.competition.rules.CompetitionEvent.Entered;
import dev.rollbook.games.competition.rules.CompetitionEvent.Extended;
import dev.rollbook.games.competition.rules.CompetitionEvent.Finished;
import dev.rollbook.games.competition.rules.CompetitionEvent.Left;
import dev.rollbook.games.competition.rules.CompetitionEvent.Opened;
import dev.rollbook.games.competition.rules.CompetitionEvent.Played;
import dev.rollbook.games.competition.rules.CompetitionEvent.RoundBegun;
import dev.rollbook.games.competition.rules.CompetitionEvent.Ruled;
import dev.rollbook.games.competition.rules.CompetitionEvent.Started;
import dev.rollbook.games.competition.rules.CompetitionEvent.Withdrew;
import dev.rollbook.record.journal.Seated;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The state of a competition.
 *
 * @param agreed null only before the first event
 * @param round 0 before the start
 */
public record Competition(
        @Nullable CompetitionTerms agreed,
        Phase phase,
        People people,
        int round,
        Schedule schedule,
        List<OrganisersRuling> rulings)
        implements GameState, Seated {

    static final Competition UNOPENED = new Competition(null, Phase.OPEN, People.NONE, 0, Schedule.EMPTY, List.of());

    public enum Phase {
        OPEN,
        PLAYING,
        OVER,
        CANCELLED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public CompetitionTerms terms() {
        return requireNonNull(agreed);
    }

    public int rounds() {
        return terms().roundsFor(people.entrants().size());
    }

    /** The fixtures that want a match now. */
    public List<Fixture> waiting() {
        return phase == Phase.PLAYING && round > 0
                ? schedule.rounds().get(round - 1).stream()
                        .filter(Fixture::isWaiting)
                        .toList()
                : List.of();
    }

    /** Of a knockout's fixture that has a result: its winner, or else the higher seed. */
    public UUID goesOnFrom(Fixture fixture) {
        UUID winner = fixture.winner();
        return winner != null
                ? winner
                : Collections.min(fixture.players(), Comparator.comparingInt(people.entrants()::indexOf));
    }

    /** Empty until it is over. */
    public List<UUID> winners() {
        return phase == Phase.OVER ? CompetitionTable.leaders(this) : List.of();
    }

    public void require(Phase wanted) {
        if (phase != wanted) {
            throw Rejection.conflict("competition.is-" + phase.id());
        }
    }

    @Override
    public List<UUID> players() {
        return people.everyone();
    }

    @Override
    public boolean includes(UUID player) {
        return people.includes(player);
    }

    @Override
    public Status status() {
        return phase == Phase.OVER ? Status.FINISHED : phase == Phase.CANCELLED ? Status.ABANDONED : Status.PLAYING;
    }

    @Override
    public int step() {
        return round;
    }

    Competition after(CompetitionEvent event) {
        if (isOver() || (agreed == null) != (event instanceof Opened)) {
            throw new ImpossibleEvent(event);
        }
        if (event instanceof Appointed appointed) {
            return with(people.appointing(appointed.player()));
        }
        if (event instanceof Cancelled || event instanceof Finished) {
            Phase last = event instanceof Finished ? Phase.OVER : Phase.CANCELLED;
            return new Competition(agreed, last, people, round, schedule, rulings);
        }
        return phase == Phase.OPEN ? whileOpen(event) : inPlay(event);
    }

    private Competition whileOpen(CompetitionEvent event) {
        if (event instanceof Opened opened) {
            return new Competition(opened.terms(), phase, people, round, schedule, rulings);
        }
        if (event instanceof Left left) {
            People fewer = people.seeded(Lists.without(people.entrants(), left.player()));
            return with(left.removed() ? fewer.shuttingOut(left.player()) : fewer);
        }
        if (event instanceof Started started) {
            Schedule known = terms().isLeague() ? Schedule.ofALeague(started.seeds(), rounds()) : Schedule.EMPTY;
            return new Competition(agreed, Phase.PLAYING, people.seeded(started.seeds()), round, known, rulings);
        }
        return with(people.entering(as(Entered.class, event).player()));
    }

    private Competition inPlay(CompetitionEvent event) {
        if (event instanceof RoundBegun begun) {
            Schedule known = terms().isLeague() ? schedule : schedule.plus(people.entrants(), nextLines());
            return new Competition(
                    agreed, phase, people, begun.round(), known.begun(begun.round(), begun.deadline()), rulings);
        }
        if (event instanceof Withdrew withdrew) {
            return with(people.shuttingOut(withdrew.player()));
        }
        if (event instanceof Ruled ruled) {
            return new Competition(agreed, phase, people, round, schedule, Lists.with(rulings, ruled.ruling()));
        }
        return inAFixture(event);
    }

    private Competition inAFixture(CompetitionEvent event) {
        if (event instanceof Played played) {
            return with(
                    played.fixture(), fixture -> fixture.after(played.match()).with(played.result()));
        }
        if (event instanceof Extended extended) {
            return with(extended.fixture(), fixture -> fixture.until(extended.deadline()));
        }
        Decided decided = as(Decided.class, event);
        return with(decided.fixture(), fixture -> fixture.with(decided.result()));
    }

    private static <E> E as(Class<E> type, CompetitionEvent event) {
        if (!type.isInstance(event)) {
            throw new ImpossibleEvent(event);
        }
        return type.cast(event);
    }

    private List<Integer> nextLines() {
        return round == 0
                ? Pairings.bracket(people.entrants().size())
                : schedule.rounds().get(round - 1).stream()
                        .map(this::goesOnFrom)
                        .map(people.entrants()::indexOf)
                        .toList();
    }

    private Competition with(People now) {
        return new Competition(agreed, phase, now, round, schedule, rulings);
    }

    private Competition with(int fixture, UnaryOperator<Fixture> change) {
        return new Competition(agreed, phase, people, round, schedule.with(fixture, change), rulings);
    }
}

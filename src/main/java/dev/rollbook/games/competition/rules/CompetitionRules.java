package dev.rollbook.games.competition.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.competition.rules.CompetitionCommand.Add;
import dev.rollbook.games.competition.rules.CompetitionCommand.Appoint;
import dev.rollbook.games.competition.rules.CompetitionCommand.Cancel;
import dev.rollbook.games.competition.rules.CompetitionCommand.EnterResult;
import dev.rollbook.games.competition.rules.CompetitionCommand.Join;
import dev.rollbook.games.competition.rules.CompetitionCommand.Leave;
import dev.rollbook.games.competition.rules.CompetitionCommand.Open;
import dev.rollbook.games.competition.rules.CompetitionCommand.Remove;
import dev.rollbook.games.competition.rules.CompetitionCommand.Rule;
import dev.rollbook.games.competition.rules.CompetitionCommand.Start;
import dev.rollbook.games.competition.rules.CompetitionEvent.Appointed;
import dev.rollbook.games.competition.rules.CompetitionEvent.Cancelled;
import dev.rollbook.games.competition.rules.CompetitionEvent.Entered;
import dev.rollbook.games.competition.rules.CompetitionEvent.Left;
import dev.rollbook.games.competition.rules.CompetitionEvent.Opened;
import dev.rollbook.games.competition.rules.CompetitionEvent.RoundBegun;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Who may enter and who may organise. {@link Season} has the rules from the start on. No die is ever rolled. */
public final class CompetitionRules implements Rules<Competition, CompetitionCommand, CompetitionEvent> {

    public static final String TYPE = "competition";
    public static final CompetitionRules V1 = new CompetitionRules();

    private static final int MAX_ORGANISERS = 20;
    private static final int MAX_TITLE_LENGTH = 60;

    // The records' names are stored.
    private static final Vocabulary<CompetitionCommand> COMMANDS = Vocabulary.of(CompetitionCommand.class);
    private static final Vocabulary<CompetitionEvent> EVENTS = Vocabulary.of(CompetitionEvent.class);

    private CompetitionRules() {}

    @Override
    public List<CompetitionEvent> decide(Competition competition, CompetitionCommand command, Dice dice) {
        if ((competition.agreed() == null) != (command instanceof Open)) {
            throw Rejection.conflict("command.out-of-turn");
        }
        if (competition.isOver()) {
            throw Rejection.conflict("competition.is-" + competition.phase().id());
        }
        Season season = new Season(competition);
        carryOut(season, command);
        return season.events();
    }

    @Override
    public Competition evolve(Competition competition, CompetitionEvent event) {
        return competition.after(event);
    }

    @Override
    public Competition initialState() {
        return Competition.UNOPENED;
    }

    @Override
    public boolean opensStep(CompetitionEvent event) {
        return event instanceof RoundBegun;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Vocabulary<CompetitionCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<CompetitionEvent> events() {
        return EVENTS;
    }

    private static void carryOut(Season season, CompetitionCommand command) {
        on(command, Open.class, open -> open(season, open));
        on(command, Join.class, join -> enter(season, join.player(), false));
        on(command, Leave.class, leave -> leave(season, leave));
        on(command, EnterResult.class, result -> season.enter(result.fixture(), result.match(), result.at()));
        on(command, Add.class, add -> enter(season.organisedBy(add.by()), add.player(), true));
        on(command, Remove.class, remove -> remove(season.organisedBy(remove.by()), remove.player()));
        on(command, Appoint.class, appoint -> appoint(season.organisedBy(appoint.by()), appoint.player()));
        on(command, Start.class, start -> season.organisedBy(start.by()).start(start.byRating(), start.at()));
        on(command, Rule.class, rule -> season.organisedBy(rule.ruling().by()).rule(rule.ruling(), rule.at()));
        on(command, Cancel.class, cancel -> season.organisedBy(cancel.by()).happen(new Cancelled()));
    }

    private static <C> void on(CompetitionCommand command, Class<C> type, Consumer<C> decision) {
        if (type.isInstance(command)) {
            decision.accept(type.cast(command));
        }
    }

    private static void remove(Season season, UUID player) {
        season.state().require(Competition.Phase.OPEN);
        season.requireIn(player);
        season.happen(new Left(player, true));
    }

    private static void appoint(Season season, UUID player) {
        List<UUID> organisers = season.state().people().organisers();
        if (organisers.contains(player) || organisers.size() == MAX_ORGANISERS) {
            throw Rejection.conflict("competition.organises-already", MAX_ORGANISERS);
        }
        season.happen(new Appointed(player));
    }

    private static void open(Season season, Open open) {
        CompetitionTerms terms = open.terms();
        Names.check("title", terms.title(), MAX_TITLE_LENGTH);
        if (terms.roundSeconds() < 1
                || terms.legs() < 1
                || terms.legs() > (terms.isLeague() ? CompetitionTerms.MAX_LEGS : 1)) {
            throw new Rejection("competition.legs", CompetitionTerms.MAX_LEGS);
        }
        season.happen(new Opened(terms));
        season.happen(new Appointed(open.by()));
        if (terms.league() != null) {
            terms.league().top().forEach(player -> enter(season, player, true));
        }
    }

    /** Only an organiser can let in someone who was removed, or add to those who qualified in a league. */
    private static void enter(Season season, UUID player, boolean added) {
        Competition competition = season.state();
        People people = competition.people();
        if (people.entrants().contains(player)) {
            throw Rejection.conflict("competition.entered-already");
        }
        competition.require(Competition.Phase.OPEN);
        if (!added && (people.out().contains(player) || competition.terms().league() != null)) {
            throw Rejection.conflict("competition.by-organiser");
        }
        if (!competition.terms().hasRoomFor(people.entrants().size() + 1)) {
            throw Rejection.conflict("competition.full", people.entrants().size());
        }
        season.happen(new Entered(player));
    }

    private static void leave(Season season, Leave leave) {
        season.requireIn(leave.player());
        if (season.state().phase() == Competition.Phase.OPEN) {
            season.happen(new Left(leave.player(), false));
        } else {
            season.withdraw(leave.player(), leave.at());
        }
    }
}

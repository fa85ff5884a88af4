package dev.rollbook.games.duel.rules;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Two sides with the same means choose at once, turn after turn, until one has no Pokémon left. */
public final class DuelRules implements Rules<Duel, DuelCommand, DuelEvent> {

    public static final String TYPE = "duel";
    public static final DuelRules V1 = new DuelRules();

    private static final int DIE_SIDES = 5;
    private static final int LAST_TURN = 60;
    private static final Vocabulary<DuelCommand> COMMANDS = new Vocabulary<>(Map.of(
            "StartDuel", DuelCommand.StartDuel.class,
            "LineUp", DuelCommand.LineUp.class,
            "Choose", DuelCommand.Choose.class));
    private static final Vocabulary<DuelEvent> EVENTS = new Vocabulary<>(Map.of(
            "DuelStarted", DuelEvent.DuelStarted.class,
            "LinedUp", DuelEvent.LinedUp.class,
            "TeamsShown", DuelEvent.TeamsShown.class,
            "Chose", DuelEvent.Chose.class,
            "TurnPlayed", DuelEvent.TurnPlayed.class,
            "DuelEnded", DuelEvent.DuelEnded.class));

    private DuelRules() {}

    @Override
    public List<DuelEvent> decide(Duel duel, DuelCommand command, Dice dice) {
        if (duel.kit() == null && command instanceof DuelCommand.StartDuel start) {
            return List.of(new DuelEvent.DuelStarted(start.kit()));
        }
        if (command instanceof DuelCommand.LineUp lineUp && duel.isLiningUp() && duel.waitsFor(lineUp.seat())) {
            return lineUp(duel, lineUp);
        }
        if (command instanceof DuelCommand.Choose choice && !duel.isLiningUp() && duel.waitsFor(choice.seat())) {
            return choose(duel, choice, dice);
        }
        throw Rejection.conflict(duel.isLiningUp() ? "duel.line-up-first" : "duel.lined-up");
    }

    private static List<DuelEvent> lineUp(Duel duel, DuelCommand.LineUp lineUp) {
        Kit kit = duel.means();
        if (!isAll(
                        lineUp.team().stream().map(Pick::pokemon),
                        kit.starters().stream().map(Kit.Starter::id))
                || !isAll(
                        lineUp.team().stream().map(Pick::weapon),
                        kit.weapons().stream().map(Kit.Aid::id))) {
            throw new Rejection("duel.team");
        }
        DuelEvent lined = new DuelEvent.LinedUp(lineUp.seat(), lineUp.team());
        Duel after = duel.after(lined);
        List<List<Pick>> teams = after.corners().stream().map(Corner::team).toList();
        return after.isLiningUp() ? List.of(lined) : List.of(lined, new DuelEvent.TeamsShown(teams));
    }

    private static boolean isAll(Stream<String> picked, Stream<String> all) {
        return picked.sorted().toList().equals(all.sorted().toList());
    }

    private static List<DuelEvent> choose(Duel duel, DuelCommand.Choose choice, Dice dice) {
        if (choice.turn() != duel.turn() + 1) {
            throw Rejection.conflict("duel.other-turn", choice.turn(), duel.turn() + 1);
        }
        if (choice.item() != null && !duel.corner(choice.seat()).items().contains(choice.item())) {
            throw Rejection.conflict("duel.item-spent", choice.item());
        }
        DuelEvent chose = new DuelEvent.Chose(choice.seat(), choice.turn(), choice.move(), choice.item());
        Duel after = duel.after(chose);
        return after.waitsFor(1) || after.waitsFor(2) ? List.of(chose) : Lists.join(List.of(chose), play(after, dice));
    }

    private static List<DuelEvent> play(Duel duel, Dice dice) {
        List<Blow> blows = List.of(blow(duel, 1, dice), blow(duel, 2, dice));
        DuelEvent played = new DuelEvent.TurnPlayed(
                duel.turn() + 1,
                blows,
                List.of(
                        duel.corner(1).hpAfter(blows.get(1).damage()),
                        duel.corner(2).hpAfter(blows.get(0).damage())));
        int first = duel.after(played).corner(1).totalHp();
        int second = duel.after(played).corner(2).totalHp();
        boolean goesOn = first > 0 && second > 0 && duel.turn() + 1 < LAST_TURN;
        return goesOn ? List.of(played) : List.of(played, new DuelEvent.DuelEnded(winner(first, second)));
    }

    private static int winner(int firstHp, int secondHp) {
        return firstHp == secondHp ? 0 : firstHp > secondHp ? 1 : 2;
    }

    private static Blow blow(Duel duel, int seat, Dice dice) {
        Kit kit = duel.means();
        DuelEvent.Chose own = choiceOf(duel, seat);
        Pick front = duel.corner(seat).team().get(duel.corner(seat).front());
        int roll = 1 + dice.roll("duel/" + own.turn() + "/" + seat, DIE_SIDES);
        int item = own.item() == null ? 0 : kit.aid(own.item()).power();
        int hit = kit.starter(front.pokemon()).power() + kit.aid(front.weapon()).power() + item + roll;
        Stance move = requireNonNull(own.move());
        Stance against = requireNonNull(choiceOf(duel, 3 - seat).move());
        return new Blow(seat, move, own.item(), roll, move.damage(hit, against));
    }

    private static DuelEvent.Chose choiceOf(Duel duel, int seat) {
        return requireNonNull(duel.corner(seat).choice()).get();
    }

    @Override
    public Duel evolve(Duel duel, DuelEvent event) {
        if (event instanceof DuelEvent.DuelStarted started) {
            Corner empty = new Corner(
                    Secret.of(List.of()),
                    List.of(),
                    started.kit().items().stream().map(Kit.Aid::id).toList(),
                    null);
            return new Duel(started.kit(), List.of(empty, empty), 0, List.of(), null);
        }
        return duel.after(event);
    }

    @Override
    public Duel initialState() {
        return new Duel(null, List.of(), 0, List.of(), null);
    }

    @Override
    public boolean opensStep(DuelEvent event) {
        return event instanceof DuelEvent.Chose;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Vocabulary<DuelCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<DuelEvent> events() {
        return EVENTS;
    }
}

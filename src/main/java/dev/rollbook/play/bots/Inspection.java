package dev.rollbook.play.bots;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Definitions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tries, at each turn of one game, what its bots did not do: the other moves, leaving, and moves that are not open. */
final class Inspection<S extends GameState, C, E> implements Playout.Inspector {

    /** Trying every listed move at every turn would take too long in a game that lists hundreds. */
    private static final int MOVES_TRIED = 40;

    private static final int PROBES = 3;

    private final GameDefinition<S, C, E> game;
    private final int seats;
    private final Random random;
    private final Leaks<S, C, E> leaks;
    private final List<Move> onceOpen = new ArrayList<>();

    /** @param game without its table */
    Inspection(GameDefinition<S, C, E> game, int version, int seats, String seed, Leaks.Rolls rolls) {
        this.game = game;
        this.seats = seats;
        this.random = new Random(seed.hashCode());
        Rules<S, C, E> rules = game.versions().stream()
                .filter(one -> one.version() == version)
                .findFirst()
                .orElseThrow();
        boolean match = game.seats().isMatch();
        Dice dice = match ? new Dice(seed).mixedWith(Collections.nCopies(seats, "")) : new Dice(seed);
        S state = match ? rules.initialState(seats) : rules.initialState();
        Language language = seed.hashCode() % 2 == 0 ? Language.EN : Language.KO;
        this.leaks = new Leaks<>(new World<>(game, rules, dice, state, List.of(), 0), seats, rolls, language, random);
    }

    @Override
    public void started(Map<String, Object> options) {
        Map<String, Object> own = new HashMap<>(options);
        own.keySet().retainAll(game.options().stream().map(GameOption::name).toList());
        leaks.start(Definitions.start(game, own));
    }

    @Override
    public void beforeMove(int seat) {
        World<S, C, E> world = leaks.world();
        List<Move> listed = world.moves(seat);
        int stride = 1 + listed.size() / MOVES_TRIED;
        for (int i = random.nextInt(stride); i < listed.size(); i += stride) {
            Move move = listed.get(i).sample(random);
            decideTwice(seat, move, "check.refused", () -> world.command(seat, move));
            onceOpen.add(move);
        }
        if (game.seats().isMatch()) {
            leave(seat, game.onTimeout(world.state(), seat));
            int anyone = 1 + random.nextInt(seats);
            Leaving<C> resigning =
                    game.isOut(world.state(), anyone) ? Leaving.endMatch() : game.onResign(world.state(), anyone);
            if (anyone == seat || resigning.kind() == Leaving.Kind.DROP_OUT) {
                leave(anyone, resigning);
            }
        }
    }

    @Override
    public void moved(int seat, Move move) {
        onceOpen.add(move);
        leaks.move(seat, move, Stream.generate(this::probe).limit(PROBES).toList());
    }

    private void leave(int seat, Leaving<C> leaving) {
        C command = leaving.command();
        if (command != null) {
            decideTwice(seat, command, "check.cannot-leave", () -> command);
        }
    }

    private void decideTwice(int seat, Object what, String ifRefused, Supplier<C> command) {
        World<S, C, E> world = leaks.world();
        List<E> once;
        try {
            once = world.decide(seat, command.get());
        } catch (Rejection e) {
            throw new Rejection(ifRefused, what, e.reason().code());
        }
        if (!once.equals(world.decide(seat, command.get()))) {
            throw new Rejection("check.not-repeatable", what);
        }
        world.rules().fold(world.state(), once);
    }

    /** A move that was open to some seat at some time, or one like it that never was. */
    private Move probe() {
        Move move = onceOpen.get(random.nextInt(onceOpen.size()));
        for (Map.Entry<String, Object> argument : move.arguments().entrySet()) {
            if (random.nextInt(3) > 0) {
                continue;
            }
            if (argument.getValue() instanceof Integer number) {
                move = move.with(argument.getKey(), number + (random.nextBoolean() ? 1 : -1));
            } else if (argument.getValue() instanceof String text) {
                move = move.with(
                        argument.getKey(), new StringBuilder(text).reverse().toString());
            }
        }
        return move;
    }
}

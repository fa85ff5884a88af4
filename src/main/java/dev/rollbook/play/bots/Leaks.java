package dev.rollbook.play.bots;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.engine.support.MoveFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds what leaks in one game, by playing twins beside it that differ in one roll or one move. A reader who is shown
 * the same events in both must be shown the same of everything. And an event must not tell what the view hides.
 */
final class Leaks<S extends GameState, C, E> {

    /** Over all the games of a check: how many rolls were varied, and whether any roll or move was hidden from anyone. */
    static final class Rolls {
        private static final int ENOUGH_TO_JUDGE = 30;

        private int varied;
        private boolean somethingWasHidden;

        boolean allShow() {
            return varied >= ENOUGH_TO_JUDGE && !somethingWasHidden;
        }
    }

    private enum Birth {
        /** Of a roll, which any channel may show if the view does. */
        ROLL,
        /** Of a move that nobody may learn, since others have yet to choose in the same turn. */
        SEALED_MOVE,
        OPEN_MOVE
    }

    /**
     * @param since how many events the real game had when they parted
     * @param blind the readers who cannot tell the two apart so far
     */
    private record Twin<S extends GameState, C, E>(
            World<S, C, E> world, Birth birth, String variation, int since, int age, List<Integer> blind) {}

    /** Its details are the reader, what was varied, what differed and the channel. */
    static final String CODE = "check.leak";

    private static final int MOST_TWINS = 2;
    private static final int OLDEST = 8;

    private final Rolls rolls;
    private final Words words;
    private final Random random;
    private final List<Integer> readers;
    private final Set<String> labels = new HashSet<>();
    private List<Twin<S, C, E>> twins = List.of();
    private World<S, C, E> real;

    Leaks(World<S, C, E> unstarted, int seats, Rolls rolls, Words words, Random random) {
        this.real = unstarted;
        this.rolls = rolls;
        this.words = words;
        this.random = random;
        this.readers = IntStream.rangeClosed(0, seats).boxed().toList();
    }

    World<S, C, E> world() {
        return real;
    }

    void start(C command) {
        compare(play(0, command), List.of());
    }

    /** @param probes moves to try afterwards, for their refusals */
    void move(int seat, Move move, List<Move> probes) {
        World<S, C, E> before = real;
        List<Twin<S, C, E>> next = new ArrayList<>();
        twins.forEach(twin -> follow(twin, seat, move).ifPresent(next::add));
        next.addAll(play(seat, real.command(seat, move)));
        withAnotherMove(before, seat, move).ifPresent(next::add);
        compare(next, probes);
    }

    /** Moves the real game on. If that takes new rolls, the result is a twin in which one of them falls otherwise. */
    private List<Twin<S, C, E>> play(int seat, C command) {
        World<S, C, E> before = real;
        List<Dice.Roll> rolled = new ArrayList<>();
        Dice watched = before.dice().forcing(roll -> {
            if (roll.bound() > 1 && labels.add(roll.label())) {
                rolled.add(roll);
            }
            return roll.value();
        });
        real = before.with(watched).after(seat, command).with(before.dice());
        if (rolled.isEmpty() || real.game().isPlayedInTheOpen()) {
            return List.of();
        }
        Dice.Roll varied = rolled.get(random.nextInt(rolled.size()));
        int shift = 1 + random.nextInt(varied.bound() - 1);
        Dice other = before.dice()
                .forcing(roll -> roll.label().equals(varied.label())
                        ? (int) (((long) roll.value() + shift) % roll.bound())
                        : roll.value());
        String variation = "roll(\"" + varied.label() + "\")";
        return attempt(() -> before.fromNow().with(other).after(seat, command))
                .map(world ->
                        new Twin<>(world, Birth.ROLL, variation, before.told().size(), 0, readers))
                .stream()
                .toList();
    }

    private Optional<Twin<S, C, E>> withAnotherMove(World<S, C, E> before, int seat, Move made) {
        List<Move> open = before.moves(seat).stream()
                .filter(move -> !move.givesUp() && !move.equals(made))
                .toList();
        if (open.isEmpty() || !before.game().seats().isMatch()) {
            return Optional.empty();
        }
        List<Integer> others = Lists.without(readers, seat);
        Move other = open.get(random.nextInt(open.size())).sample(random);
        return attempt(() -> before.fromNow().after(seat, before.command(seat, other)))
                .map(world -> new Twin<>(
                        world,
                        isSealed(before, real, seat) && isSealed(before, world, seat)
                                ? Birth.SEALED_MOVE
                                : Birth.OPEN_MOVE,
                        seat + ": " + made + " / " + other,
                        before.told().size(),
                        0,
                        List.of(others.get(random.nextInt(others.size())))));
    }

    private boolean isSealed(World<S, C, E> before, World<S, C, E> after, int mover) {
        return !after.mayChoose(mover)
                && readers.stream().anyMatch(seat -> seat != mover && before.mayChoose(seat) && after.mayChoose(seat));
    }

    /** A twin ends where the real game's move is not open in it, as when it plays a card that the twin never dealt. */
    private Optional<Twin<S, C, E>> follow(Twin<S, C, E> twin, int seat, Move move) {
        World<S, C, E> world = twin.world();
        if (twin.age() == OLDEST
                || MoveFields.answered(world.moves(seat), move.name(), move.arguments())
                        .isEmpty()) {
            return Optional.empty();
        }
        return attempt(() -> world.after(seat, world.command(seat, move)))
                .map(next ->
                        new Twin<>(next, twin.birth(), twin.variation(), twin.since(), twin.age() + 1, twin.blind()));
    }

    /** Once a game is over its secrets are open, so there is nothing to compare. */
    private Optional<World<S, C, E>> attempt(Supplier<World<S, C, E>> step) {
        try {
            return real.state().isOver()
                    ? Optional.empty()
                    : Optional.of(step.get()).filter(world -> !world.state().isOver());
        } catch (Rejection e) {
            return Optional.empty();
        }
    }

    private void compare(List<Twin<S, C, E>> candidates, List<Move> probes) {
        // A channel that throws, as by asking for a hidden secret, is a fault too.
        int anyone = random.nextInt(readers.size());
        for (Channels.Channel channel : Channels.Channel.values()) {
            Channels.of(channel, real, anyone, words, List.of());
        }
        List<Twin<S, C, E>> kept = new ArrayList<>();
        for (Twin<S, C, E> twin : candidates) {
            List<Integer> blind = twin.blind().stream()
                    .filter(reader -> isBlind(twin, reader, probes))
                    .toList();
            if (twin.birth() == Birth.ROLL && twin.age() == 0) {
                rolls.varied++;
            }
            boolean differs =
                    twin.birth() == Birth.ROLL || !twin.world().state().equals(real.state());
            rolls.somethingWasHidden |= differs && !blind.isEmpty();
            if (!blind.isEmpty()) {
                kept.add(new Twin<>(twin.world(), twin.birth(), twin.variation(), twin.since(), twin.age(), blind));
            }
        }
        Collections.shuffle(kept, random);
        twins = kept.subList(0, Math.min(MOST_TWINS, kept.size()));
    }

    /** False once an event has rightly told the reader which of the two games this is. */
    private boolean isBlind(Twin<S, C, E> twin, int reader, List<Move> probes) {
        World<S, C, E> other = twin.world();
        List<Difference> told = Difference.between(
                real.seenBy(reader, real.told().size() - twin.since()),
                other.seenBy(reader, other.told().size()));
        if (!told.isEmpty()) {
            Optional<Difference> wrong = wronglyTold(twin, reader, told);
            if (wrong.isPresent()) {
                throw leak("event", twin, reader, wrong.get());
            }
            return false;
        }
        // Only a refusal is decided with the secrets. The rest cannot differ where nothing else does.
        List<Channels.Channel> suspects = real.statesSeenBy(reader).equals(other.statesSeenBy(reader))
                ? List.of(Channels.Channel.REJECTION)
                : List.of(Channels.Channel.values());
        for (Channels.Channel channel : suspects) {
            List<Difference> differences = Difference.between(
                    Channels.of(channel, real, reader, words, probes),
                    Channels.of(channel, other, reader, words, probes));
            if (!differences.isEmpty()) {
                throw leak(channel.name().toLowerCase(Locale.ROOT), twin, reader, differences.get(0));
            }
        }
        return true;
    }

    /** A later event may hint at a secret, as the answer to a guess does. It may not hold the very value. */
    private Optional<Difference> wronglyTold(Twin<S, C, E> twin, int reader, List<Difference> told) {
        if (twin.age() == 0 && twin.birth() == Birth.SEALED_MOVE) {
            return Optional.of(told.get(0));
        }
        if (!Channels.view(real, reader).equals(Channels.view(twin.world(), reader))) {
            return Optional.empty();
        }
        List<List<String>> hidden = Difference.between(
                        real.state(), twin.world().state())
                .stream()
                .map(Difference::values)
                .toList();
        boolean justRolled = twin.age() == 0 && twin.birth() == Birth.ROLL && !hidden.isEmpty();
        return told.stream()
                .filter(difference -> justRolled || hidden.contains(difference.values()))
                .findFirst();
    }

    private static Rejection leak(String channel, Twin<?, ?, ?> twin, int reader, Difference difference) {
        return new Rejection(CODE, reader, twin.variation(), difference, channel);
    }
}

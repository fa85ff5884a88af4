package dev.rollbook.engine.support;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Monte Carlo tree search on a game's pure rules. Each trial rolls dice of its own, so a node stands for a line of moves
 * and not for one state.
 */
public final class Search<S extends GameState, C, E> {

    private record Turn(int seat, List<Move> moves) {}

    private record Choice(int seat, Move move) {}

    private static final class Node {
        final Map<Choice, Node> children = new HashMap<>();
        int visits;
        /** What the trials through here were worth to the seat that chose it. */
        double worth;
    }

    private static final double CURIOSITY = 1.0;
    private static final double UNDECIDED = 0.5;
    private static final int LONGEST_TRIAL = 300;
    /** How many fillings of a move's fields are compared at each choice. */
    private static final int SAMPLES = 16;
    /** Ends the search of rules so slow that the work would keep a player waiting. */
    private static final long MOST_NANOSECONDS = 2_000_000_000;

    private final GameDefinition<S, C, E> game;
    private final Rules<S, C, E> rules;
    private final int seats;
    private final RandomGenerator random;
    private int tried;

    public Search(GameDefinition<S, C, E> game, int seats, RandomGenerator random) {
        this.game = game;
        this.rules = game.rules();
        this.seats = seats;
        this.random = new SplittableRandom(random.nextLong());
    }

    /** The seat's most promising move, after trying out about {@code work} moves in all. */
    public Move best(S state, int seat, int work) {
        Turn turn = new Turn(seat, earnestMoves(state, seat));
        if (turn.moves().size() < 2
                && turn.moves().stream().allMatch(move -> move.fields().isEmpty())) {
            return game.botMove(state, seat, random);
        }
        Node root = new Node();
        long start = System.nanoTime();
        tried = 0;
        do {
            trial(root, state, turn);
        } while (tried < work && System.nanoTime() - start < MOST_NANOSECONDS);
        return Collections.max(root.children.entrySet(), Comparator.comparingDouble(child -> child.getValue().worth))
                .getKey()
                .move();
    }

    /** Goes down the tree to a move not yet tried, plays on at random, and tells each node on the way how it ended. */
    private void trial(Node root, S from, Turn first) {
        Dice dice = new Dice(Long.toString(random.nextLong()));
        List<Map.Entry<Integer, Node>> line = new ArrayList<>();
        Node node = root;
        S state = from;
        Turn turn = first;
        IntToDoubleFunction worth;
        try {
            for (int depth = 0; !turn.moves().isEmpty() && depth < LONGEST_TRIAL; depth++) {
                boolean inTree = node.visits > 0 || depth == 0;
                Move move = inTree ? mostWorthTrying(node, turn) : any(turn.moves());
                if (inTree) {
                    node = node.children.computeIfAbsent(new Choice(turn.seat(), move), choice -> new Node());
                    line.add(Map.entry(turn.seat(), node));
                }
                state = after(state, turn.seat(), move, dice);
                turn = turnAfter(state, turn.seat());
            }
            worth = worthOf(state);
        } catch (Rejection e) {
            // A field's sample need not be a move that the rules accept.
            int refused = turn.seat();
            worth = seat -> seat == refused ? -1 : UNDECIDED;
        }
        root.visits++;
        for (Map.Entry<Integer, Node> step : line) {
            step.getValue().visits++;
            step.getValue().worth += worth.applyAsDouble(step.getKey());
        }
    }

    /** By the upper confidence bound. Starting anywhere in the list breaks ties at random. */
    private Move mostWorthTrying(Node node, Turn turn) {
        int first = random.nextInt(turn.moves().size());
        Move best = turn.moves().get(first);
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < turn.moves().size(); i++) {
            Move open = turn.moves().get((first + i) % turn.moves().size());
            for (int left = open.fields().isEmpty() ? 1 : SAMPLES; left > 0; left--) {
                Move move = open.sample(random);
                Node child = node.children.get(new Choice(turn.seat(), move));
                if (child == null) {
                    return move;
                }
                double bound = child.worth / child.visits + CURIOSITY * Math.sqrt(Math.log(node.visits) / child.visits);
                if (bound > highest) {
                    highest = bound;
                    best = move;
                }
            }
        }
        return best;
    }

    private Move any(List<Move> moves) {
        return moves.get(random.nextInt(moves.size())).sample(random);
    }

    private S after(S state, int seat, Move move, Dice dice) {
        tried++;
        C command = Sight.of(game, state, seat).command(state, move.name(), move.arguments());
        return rules.fold(state, rules.decide(state, command, dice));
    }

    private Turn turnAfter(S state, int mover) {
        for (int i = 0; i < seats; i++) {
            int seat = (mover + i) % seats + 1;
            List<Move> moves = earnestMoves(state, seat);
            if (!moves.isEmpty()) {
                return new Turn(seat, moves);
            }
        }
        return new Turn(mover, List.of());
    }

    private List<Move> earnestMoves(S state, int seat) {
        List<Move> moves = new ArrayList<>(Sight.of(game, state, seat).moves(state));
        moves.removeIf(Move::givesUp);
        return moves;
    }

    /** From 0 to 1: the share of the other seats that did worse, with a tie as half. */
    private IntToDoubleFunction worthOf(S state) {
        if (!state.isOver()) {
            return seat -> game.isOut(state, seat) ? 0 : UNDECIDED;
        }
        if (seats == 1) {
            return seat ->
                    state.status() == Status.CLEARED || !game.winners(state).isEmpty() ? 1 : 0;
        }
        Placing placing = Placing.played(game, state, seats, List.of());
        return seat -> IntStream.rangeClosed(1, seats)
                        .filter(other -> other != seat)
                        .map(other -> 1 + Integer.signum(placing.placeOf(other) - placing.placeOf(seat)))
                        .sum()
                / (2.0 * (seats - 1));
    }
}

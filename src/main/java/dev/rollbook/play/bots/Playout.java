package dev.rollbook.play.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Sha256;
import dev.rollbook.engine.support.Secrets;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** One game played in memory by a bot in every seat. Its choices follow from the seed, so it can be repeated. */
public final class Playout<S extends GameState, C, E> {

    /** Follows a game as it is played. */
    interface Inspector {
        default void started(Map<String, Object> options) {}

        default void beforeMove(int seat) {}

        default void moved(int seat, Move move) {}
    }

    /** A game that takes more moves than this is taken never to end. */
    static final int MOST_MOVES = 2_000;

    private static final int SEATS_TAKEN = 4;

    private final Instant at;
    private final GameDefinition<S, C, E> definition;
    private final int seats;
    private final Random random;
    private final List<String> trail = new ArrayList<>();
    private final Game<S, C, E> blank;

    Playout(GameDefinition<S, C, E> definition, UUID player, Seed seed, Instant at) {
        this(definition, definition.rules(), SEATS_TAKEN, player, seed, at);
    }

    /** Takes as nearly so many seats as the game allows. */
    Playout(GameDefinition<S, C, E> definition, Rules<S, C, E> rules, int seats, UUID player, Seed seed, Instant at) {
        this.definition = definition;
        this.at = at;
        this.seats =
                Math.max(definition.seats().least(), Math.min(definition.seats().most(), seats));
        this.random = new Random(
                Long.parseUnsignedLong(Sha256.of("bot/" + seed.value()).substring(0, 16), 16));
        this.blank = Game.blank(rules, player, seed);
    }

    int seats() {
        return seats;
    }

    /** The options and the moves so far, as they would be typed. */
    List<String> trail() {
        return List.copyOf(trail);
    }

    Game<S, C, E> toTheEnd() {
        return toTheEnd(new Inspector() {});
    }

    Game<S, C, E> toTheEnd(Inspector inspector) {
        Map<String, Object> options = options();
        trail.add(new Move("new " + definition.type(), options, false).toString());
        Game<S, C, E> game = definition instanceof Hosted<?, ?, ?> hosted
                ? seat(hosted, options)
                : blank.after(Definitions.start(definition, options), at);
        inspector.started(options);
        for (int moves = 0; !game.state().isOver(); moves++) {
            List<Integer> awaited = seatsToMove(definition, game);
            if (awaited.isEmpty() || moves == MOST_MOVES) {
                throw awaited.isEmpty() ? new Rejection("check.stuck") : new Rejection("check.endless", MOST_MOVES);
            }
            int seat = awaited.get(random.nextInt(awaited.size()));
            inspector.beforeMove(seat);
            S state = game.state();
            Move move = RulesFailed.guard(definition.type(), () -> quickMove(definition, state, seat));
            trail.add(state instanceof Seated ? seat + ": " + move : move.toString());
            game = after(game, seat, move);
            inspector.moved(seat, move);
        }
        return game;
    }

    /** By the game's own bot or at random. A search would make thousands of games take hours. */
    @SuppressWarnings("unchecked") // The state of a hosted game is a match that holds the game's.
    private <T extends GameState> Move quickMove(GameDefinition<T, ?, ?> game, GameState state, int seat) {
        return game instanceof Hosted<?, ?, ?> hosted
                ? quickMove(hosted.game(), requireNonNull(((Match<?>) state).game()), seat)
                : game.botMove(Secrets.hide((T) state, seat), seat, random);
    }

    private Game<S, C, E> after(Game<S, C, E> game, int seat, Move move) {
        return game.after(
                definition instanceof Hosted<?, ?, ?> hosted
                        ? atTable(hosted, game, seat, move)
                        : Definitions.command(definition, game.state(), seat, move.name(), move.arguments()),
                at);
    }

    @SuppressWarnings("unchecked") // The commands of a hosted game are those of the table.
    private <T extends GameState> C atTable(Hosted<T, ?, ?> hosted, Game<S, C, E> game, int seat, Move move) {
        return (C) hosted.move(
                (Match<T>) game.state(), Seated.playersOf(game).get(seat - 1), at, move.name(), move.arguments());
    }

    /** Seats a few bots. None pledges, so the dice follow from the seed alone. */
    @SuppressWarnings("unchecked") // As above.
    private Game<S, C, E> seat(Hosted<?, ?, ?> hosted, Map<String, Object> options) {
        UUID host = blank.stored().header().player();
        Game<S, C, E> game = blank.after((C) hosted.open(host, at, options, List.of()), at);

        for (int seat = 1; seat <= seats; seat++) {
            game = game.after(
                    (C) new TableCommand.JoinMatch(
                            seat == 1 ? host : UUID.nameUUIDFromBytes(("rollbook-bot-" + seat).getBytes(UTF_8)),
                            at,
                            null,
                            true),
                    at);
        }
        return game;
    }

    private Map<String, Object> options() {
        Map<String, Object> options = new LinkedHashMap<>();
        for (GameOption option : definition.options()) {
            if (definition.seats().isMatch() && option.name().equals("seats")) {
                options.put(option.name(), seats);
            } else if (!option.choices().isEmpty()) {
                options.put(
                        option.name(),
                        option.choices().get(random.nextInt(option.choices().size())));
            } else if (option.kind() == GameOption.Kind.FLAG && !option.name().matches("bot|listed|rated")) {
                options.put(option.name(), random.nextBoolean());
            } else if (option.required()) {
                options.put(option.name(), requireNonNull(option.value()));
            }
        }
        return options;
    }

    public static <S extends GameState> List<Integer> seatsToMove(
            GameDefinition<S, ?, ?> definition, Game<S, ?, ?> game) {
        return IntStream.rangeClosed(1, Seated.playersOf(game).size())
                .filter(seat -> !Definitions.moves(definition, game.state(), seat).stream()
                        .allMatch(Move::givesUp))
                .boxed()
                .toList();
    }
}

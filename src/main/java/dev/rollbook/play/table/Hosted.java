package dev.rollbook.play.table;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.support.DefaultBot;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** A game of several seats together with its table, which the rest of Rollbook takes for one game. */
public final class Hosted<S extends GameState, C, E> implements GameDefinition<Match<S>, TableCommand, Object> {
    static final Move RESIGN = Move.of("resign").givingUp();

    private final List<TableRules<S, C, E>> versions;
    private final TableRules<S, C, E> rules;
    private final GameDefinition<S, C, E> game;

    public Hosted(GameDefinition<S, C, E> game) {
        this(
                game.versions().stream()
                        .map(version -> new TableRules<>(game.at(version), version))
                        .toList(),
                new TableRules<>(game, game.rules()));
    }

    private Hosted(List<TableRules<S, C, E>> versions, TableRules<S, C, E> rules) {
        this.versions = versions;
        this.rules = rules;
        this.game = rules.definition();
    }

    /** The game without its table. */
    public GameDefinition<S, C, E> game() {
        return game;
    }

    /**
     * The command that opens a match. A command of the table needs its giver, which {@link #start} does not have.
     *
     * @param reserved if any, the only players who can join, in the order of their seats
     */
    public TableCommand.OpenTable open(UUID host, Instant at, Map<String, ?> options, List<UUID> reserved) {
        return new TableOptions<>(game, rules.game()).open(host, at, options, reserved);
    }

    /** The name that the options give as the one opponent. */
    public Optional<String> against(Map<String, ?> options) {
        return new TableOptions<>(game, rules.game()).against(options);
    }

    /** The command that a player's move becomes. */
    public TableCommand move(Match<S> match, UUID player, Instant at, String move, Map<String, ?> arguments) {
        int seat = match.seatOf(player);
        if (seat == 0) {
            throw new Rejection("match.no-seat");
        }
        if (match.phase() != Phase.PLAYING) {
            throw Rejection.conflict("match.is-" + match.phase().id());
        }
        if (match.exitOf(seat).isPresent()) {
            throw Rejection.conflict("match.out");
        }
        if (Characters.strip(move).equalsIgnoreCase(RESIGN.name())) {
            return Given.read(arguments, none -> new TableCommand.Resign(player, at));
        }
        C command = Definitions.command(game, requireNonNull(match.game()), seat, move, arguments);
        return new TableCommand.PlayMove(player, at, Seed.random().value(), nameOf(command), Payloads.tree(command));
    }

    /** The command that a bot's move becomes, in its own seat or in that of a player who left. */
    public TableCommand botsMove(Match<S> match, int seat, Instant at, RandomGenerator random) {
        Move move = botMove(match, seat, random);
        if (match.exitOf(seat).isEmpty()) {
            return move(match, match.players().get(seat - 1), at, move.name(), move.arguments());
        }
        C command = Definitions.command(game, requireNonNull(match.game()), seat, move.name(), move.arguments());
        return new TableCommand.StandIn(at, seat, Seed.random().value(), nameOf(command), Payloads.tree(command));
    }

    @Override
    public List<Integer> winners(Match<S> match) {
        return rules.placing(match).winners();
    }

    @Override
    public List<List<Integer>> places(Match<S> match) {
        return rules.placing(match).places();
    }

    @Override
    public TableCommand start(Given options) {
        throw new UnsupportedOperationException("A match is opened by its host");
    }

    @Override
    public List<Rules<Match<S>, TableCommand, Object>> versions() {
        return List.copyOf(versions);
    }

    @Override
    public Hosted<S, C, E> at(Rules<Match<S>, TableCommand, Object> version) {
        return version.version() == rules.version()
                ? this
                : new Hosted<>(
                        versions,
                        versions.stream()
                                .filter(own -> own.version() == version.version())
                                .findFirst()
                                .orElseThrow());
    }

    @Override
    public Rules<Match<S>, TableCommand, Object> rules() {
        return rules;
    }

    @Override
    public Seats seats() {
        return game.seats();
    }

    @Override
    public boolean isPlayedInTheOpen() {
        return game.isPlayedInTheOpen();
    }

    @Override
    public List<GameOption> options() {
        return new TableOptions<>(game, rules.game()).all();
    }

    @Override
    public List<String> moveNames() {
        return game.moveNames().isEmpty() ? List.of() : Lists.with(game.moveNames(), RESIGN.name());
    }

    @Override
    public List<Move> moves(Match<S> match, int seat) {
        return match.phase() != Phase.PLAYING || match.exitOf(seat).isPresent()
                ? List.of()
                : Lists.with(game.moves(requireNonNull(match.game()), seat), RESIGN);
    }

    @Override
    public boolean isOut(Match<S> match, int seat) {
        return match.exitOf(seat).isPresent();
    }

    @Override
    public Move botMove(Match<S> match, int seat, RandomGenerator random) {
        return DefaultBot.move(game, requireNonNull(match.game()), match.seats().size(), seat, random);
    }

    @Override
    public Object view(Match<S> match, int seat) {
        S state = match.game();
        return state == null ? Map.of() : game.view(state, seat);
    }

    /** A secret stays hidden while the dice that it went into are in use. */
    @Override
    public Optional<Object> seen(Match<S> now, Object event, int seat) {
        if (event instanceof TableEvent.SecretRevealed revealed) {
            return Optional.of(new TableEvent.SecretRevealed(revealed.seat(), ""));
        }
        return event instanceof TableEvent
                ? Optional.of(event)
                : game.seen(requireNonNull(now.game()), rules.ofGame(event), seat)
                        .map(seen -> seen);
    }

    @Override
    public Teller<Match<S>, Object> teller() {
        return new TableTeller<>(game, rules);
    }

    @Override
    public String headline(Match<S> match) {
        S state = match.game();
        return state == null || !match.agreed().title().isEmpty()
                ? match.agreed().title()
                : game.headline(state);
    }

    /** Where a seat is out, the table and not the game says who has won. */
    @Override
    public List<Score> scores(Match<S> match) {
        if (match.status() != Status.FINISHED) {
            return List.of();
        }
        List<Integer> winners = winners(match);
        List<Score> own = match.ended() == null ? game.scores(requireNonNull(match.game())) : List.of();
        if (own.isEmpty() && (match.ended() != null || (match.house().version() > 1 && !winners.isEmpty()))) {
            return match.seatsWhere(seat -> true).stream()
                    .map(seat -> Score.of(seat, winners.contains(seat), 0))
                    .toList();
        }
        return match.exits().isEmpty()
                ? own
                : own.stream()
                        .map(score -> new Score(
                                score.seat(), score.entrant(), winners.contains(score.seat()), score.points()))
                        .toList();
    }

    @Override
    public Optional<Ranking> ranking() {
        return game.ranking();
    }

    @Override
    public boolean isRanked(Match<S> match) {
        S state = match.game();
        return state == null || game.isRanked(state);
    }

    private String nameOf(C command) {
        return rules.game().commands().nameOf(command);
    }
}

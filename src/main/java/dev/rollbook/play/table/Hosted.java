package dev.rollbook.play.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Teller;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A game of several seats together with its table, which the rest of Rollbook takes for one game. */
public final class Hosted<S extends GameState, C, E> implements GameDefinition<Match<S>, TableCommand, Object> {

    /** The player whom bots play as. */
    public static final UUID BOT = UUID.nameUUIDFromBytes("rollbook-bot".getBytes(UTF_8));

    private static final String RESIGN = "resign";
    private static final int MAX_TITLE_LENGTH = 80;
    private static final int WEEK = 7 * 24 * 60 * 60;

    private final GameDefinition<S, C, E> game;
    private final List<TableRules<S, C, E>> versions;
    private final TableRules<S, C, E> rules;

    public Hosted(GameDefinition<S, C, E> game) {
        this.game = game;
        this.versions = game.versions().stream()
                .map(version -> new TableRules<>(game, version))
                .toList();
        this.rules = new TableRules<>(game, game.rules());
    }

    /** The command that opens a match. A command of the table needs its giver, which {@link #start} does not have. */
    public TableCommand.OpenTable open(UUID host, Instant at, Given options) {
        Seats seats = game.seats();
        String title = Names.tidy(requireNonNullElse(options.textOrNull("title"), ""));
        if (!title.isEmpty()) {
            Names.check("title", title, MAX_TITLE_LENGTH);
        }
        String closesAt = requireNonNullElse(options.textOrNull("closesAt"), "");
        C setup = game.start(options);
        return new TableCommand.OpenTable(
                host,
                at,
                new Terms(
                        host,
                        title,
                        seats.least(),
                        options.has("seats") ? options.number("seats", seats.least(), seats.most()) : seats.most(),
                        closesAt.isBlank() ? null : Times.parse("closesAt", closesAt, true),
                        options.number("revealSeconds", 1, WEEK),
                        options.has("turnSeconds") ? options.number("turnSeconds", 2, WEEK) : 60,
                        options.flag("listed"),
                        options.flag("bot") ? BOT : null,
                        game.rules().commands().nameOf(setup),
                        Payloads.tree(setup)),
                new HouseRules(HouseRules.LATEST, !options.has("rated") || options.flag("rated")));
    }

    /** The command that a player's move becomes. */
    public TableCommand move(Match<S> match, UUID player, Instant at, String move, Map<String, ?> arguments) {
        int seat = match.seatOf(player);
        S state = match.game();
        if (seat == 0) {
            throw new Rejection("match.no-seat");
        }
        if (match.phase() != Phase.PLAYING || state == null) {
            throw Rejection.conflict("match.is-" + match.phase().id());
        }
        if (Characters.strip(move).equalsIgnoreCase(RESIGN)) {
            return Given.read(arguments, none -> new TableCommand.Resign(player, at));
        }
        C command = Definitions.command(game, state, seat, move, arguments);
        Rules<S, C, E> latest = versions.get(versions.size() - 1).game();
        return new TableCommand.PlayMove(
                player, at, Seed.random().value(), latest.commands().nameOf(command), Payloads.tree(command));
    }

    public List<Integer> awaited(Match<S> match) {
        return rules.awaited(match);
    }

    /** The seats that won, best first. If one resigns or is late, all the others have. */
    @Override
    public List<Integer> winners(Match<S> match) {
        TableEvent.MatchEnded ended = match.ended();
        if (match.status() != Status.FINISHED) {
            return List.of();
        }
        return ended == null
                ? game.winners(requireNonNull(match.game()))
                : match.seatsWhere(seat -> !ended.losers().contains(match.seatOf(seat.player())));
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
    public Rules<Match<S>, TableCommand, Object> rules() {
        return rules;
    }

    @Override
    public Seats seats() {
        return game.seats();
    }

    /** Only those of the table's options are offered that make a difference to this game. */
    @Override
    public List<GameOption> options() {
        List<GameOption> all = new ArrayList<>(List.of(GameOption.optional("title", GameOption.Kind.TEXT)));
        all.addAll(game.options());
        if (seats().least() < seats().most()) {
            all.add(GameOption.number("seats", seats().most()));
        }
        if (!game.moveReaders().isEmpty()) {
            all.add(GameOption.number("turnSeconds", 60));
        }
        if (game.ranking().isPresent()) {
            all.add(new GameOption("rated", GameOption.Kind.FLAG, "true", false, List.of()));
        }
        Collections.addAll(
                all,
                GameOption.optional("closesAt", GameOption.Kind.TIME),
                GameOption.number("revealSeconds", 60),
                GameOption.flag("listed"),
                GameOption.flag("bot"));
        return all;
    }

    @Override
    public List<String> moveNames() {
        return game.moveNames().isEmpty() ? List.of() : Lists.with(game.moveNames(), RESIGN);
    }

    @Override
    public List<Move> moves(Match<S> match, int seat) {
        S state = match.game();
        return match.phase() != Phase.PLAYING || state == null
                ? List.of()
                : Lists.with(game.moves(state, seat), Move.of(RESIGN).givingUp());
    }

    @Override
    public Move botMove(Match<S> match, int seat, RandomGenerator random) {
        return game.botMove(requireNonNull(match.game()), seat, random);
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
        return new TableTeller<>(this, game, rules);
    }

    @Override
    public String headline(Match<S> match) {
        S state = match.game();
        return state == null || !match.agreed().title().isEmpty()
                ? match.agreed().title()
                : game.headline(state);
    }

    @Override
    public List<Score> scores(Match<S> match) {
        if (match.status() != Status.FINISHED) {
            return List.of();
        }
        List<Integer> winners = winners(match);
        return match.ended() == null
                ? game.scores(requireNonNull(match.game()))
                : match.seatsWhere(seat -> true).stream()
                        .map(seat -> Score.of(seat, winners.contains(seat), 0))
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

    /** Why the table keeps a match out of the standings. Who has moved is in its commands, and not in its state. */
    public Optional<String> whyUnrated(Match<?> match, List<StoredCommand> commands) {
        if (match.agreed().bot() != null
                || !match.seats().stream().allMatch(Seat::rated)
                || match.status() == Status.ABANDONED) {
            return Optional.of("rules");
        }
        if (!match.house().rated()) {
            return Optional.of("friendly");
        }
        boolean needsMoves = match.isOver()
                && match.house().version() > 1
                && !game.moveReaders().isEmpty();
        return needsMoves && movers(commands) < match.seats().size() ? Optional.of("unplayed") : Optional.empty();
    }

    private long movers(List<StoredCommand> commands) {
        return commands.stream()
                .map(command -> Payloads.decode(rules.commands(), command.type(), command.payload()))
                .flatMap(command ->
                        command instanceof TableCommand.PlayMove move ? Stream.of(move.by()) : Stream.empty())
                .distinct()
                .count();
    }
}

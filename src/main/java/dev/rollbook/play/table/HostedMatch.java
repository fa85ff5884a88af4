package dev.rollbook.play.table;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.support.Placing;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.StoredCommand;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A match together with its rules, for all that cannot be read from its state alone. */
public final class HostedMatch<S extends GameState> {
    private final TableRules<S, ?, ?> rules;
    private final Match<S> match;

    private HostedMatch(TableRules<S, ?, ?> rules, Match<S> match) {
        this.rules = rules;
        this.match = match;
    }

    /** Nothing, if the game is not played at a table. */
    public static Optional<HostedMatch<?>> of(Game<?, ?, ?> game) {
        return of(game.rules(), game.state());
    }

    /** The same for any one of a game's states. */
    @SuppressWarnings("unchecked") // The state is one that these rules gave.
    public static <S extends GameState> Optional<HostedMatch<?>> of(Rules<?, ?, ?> rules, GameState state) {
        return rules instanceof TableRules<?, ?, ?> table
                ? Optional.of(new HostedMatch<>((TableRules<S, ?, ?>) table, (Match<S>) state))
                : Optional.empty();
    }

    /** The game's match, if it is one that players can still join. */
    public static Optional<Match<?>> open(Game<?, ?, ?> game) {
        return of(game).<Match<?>>map(HostedMatch::match).filter(match -> match.phase() == Phase.OPEN);
    }

    public Match<S> match() {
        return match;
    }

    /** The seats that it waits for. */
    public List<Integer> awaited() {
        return rules.awaited(match);
    }

    /** Those who have to act: to take a reserved seat, to reveal or to move. A bot that stands in is none of them. */
    public List<UUID> awaitedPlayers() {
        return match.phase() == Phase.OPEN
                ? match.absent()
                : awaited().stream()
                        .filter(seat -> match.exitOf(seat).isEmpty())
                        .map(seat -> match.players().get(seat - 1))
                        .toList();
    }

    /** The first seat for which a bot has to move. */
    public Optional<Integer> botToMove() {
        return match.seatsWhere(seat -> true).stream().anyMatch(match::isPlayedByBot)
                ? awaited().stream().filter(match::isPlayedByBot).findFirst()
                : Optional.empty();
    }

    /** Empty, unless it has finished with a result. */
    public Placing placing() {
        return rules.placing(match);
    }

    /** Why the table keeps it out of the standings. Who has moved is in its commands, and not in its state. */
    public Optional<String> whyUnrated(List<StoredCommand> commands) {
        if (match.agreed().bot() != null
                || !match.house().bots().isEmpty()
                || !match.seats().stream().allMatch(Seat::rated)
                || match.status() == Status.ABANDONED) {
            return Optional.of("rules");
        }
        if (!match.house().rated()) {
            return Optional.of("friendly");
        }
        boolean needsMoves = match.isOver()
                && match.house().version() > 1
                && !rules.definition().moveReaders().isEmpty();
        return needsMoves && movers(commands) < match.seats().size() ? Optional.of("unplayed") : Optional.empty();
    }

    private long movers(List<StoredCommand> commands) {
        return commands.stream()
                .map(command -> Payloads.decode(rules.commands(), command.type(), command.payload()))
                .flatMap(command ->
                        command instanceof TableCommand.PlayMove move ? Stream.of(move.by()) : Stream.empty())
                .distinct()
                .limit(match.seats().size())
                .count();
    }
}

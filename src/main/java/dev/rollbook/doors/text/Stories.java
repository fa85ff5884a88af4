package dev.rollbook.doors.text;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.support.Sight;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.Finding;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.projections.ListedGame;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Tells any game to one seat, through the teller of its type. */
@Component
public final class Stories {

    /** What one event adds to the story, and the round or turn that the game has reached with it. */
    public record Passage(int version, int step, Supplier<List<String>> rolls, List<String> lines) {

        /** The rolls come after the lines, but before a blank line that closes them. */
        public List<String> linesWithRolls() {
            List<String> all = new ArrayList<>(lines);
            all.addAll(all.contains("") ? all.lastIndexOf("") : all.size(), rolls.get());
            return all;
        }
    }

    private static final Pattern PLAYER = Pattern.compile("@\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final GameTypes types;
    private final Function<Game<?, ?, ?>, Map<UUID, String>> names;
    private final Clock clock;

    @Autowired
    Stories(GameTypes types, Players players, Clock clock) {
        this(types, players::namesIn, clock);
    }

    private Stories(GameTypes types, Function<Game<?, ?, ?>, Map<UUID, String>> names, Clock clock) {
        this.clock = clock;
        this.types = types;
        this.names = names;
    }

    /** For the games of a file, whose players no store need know. */
    public Stories inFile(Map<UUID, Player> players) {
        return new Stories(types, game -> Players.namesIn(game, players), clock);
    }

    public Map<UUID, String> namesIn(Game<?, ?, ?> game) {
        return names.apply(game);
    }

    /** The passages of the events after version {@code from}, up to version {@code to}, made as they are read. */
    public <S extends GameState, C, E> void tell(
            Language language, Game<S, C, E> game, int seat, int from, int to, Consumer<Passage> listener) {
        Sight<S, C, E> sight = sight(game, seat);
        UnaryOperator<List<String>> named = namer(game);
        S state = game.stateAt(from);
        for (int version = from + 1; version <= to; version++) {
            E event = game.events().get(version - 1);
            S before = state;
            state = game.rules().evolve(before, event);
            Optional<E> seen = RulesFailed.guard(game.type(), () -> sight.event(game.state(), event));
            List<String> lines = seen.map(open -> told(game, () -> sight.tell(language, before, open)))
                    .orElseGet(() -> List.of(language.text("event.hidden")));
            if (state.isOver()) {
                lines = Lists.join(lines, result(language, game));
            }
            Supplier<List<String>> rolls = () -> seen.map(open -> told(game, () -> sight.rolls(language, before, open)))
                    .map(named)
                    .orElse(List.of());
            listener.accept(new Passage(version, state.step(), rolls, named.apply(lines)));
        }
    }

    /** The winners of a finished match. A name can be changed afterwards, so each has its seat beside it. */
    public <S extends GameState> List<String> result(Language language, Game<S, ?, ?> game) {
        if (!(game.state() instanceof Seated table) || !game.state().isOver()) {
            return List.of();
        }
        String winners = RulesFailed.guard(
                        game.type(), () -> types.of(game.rules()).winners(game.state()))
                .stream()
                .map(seat -> language.text("result.seat", "@" + table.players().get(seat - 1), seat))
                .collect(joining(", "));
        if (winners.isEmpty()) {
            return game.state().status() == Status.FINISHED ? List.of(language.text("table.draw")) : List.of();
        }
        return namer(game).apply(List.of(language.text("result.winners", winners), language.text("result.names")));
    }

    public List<String> between(Language language, Game<?, ?, ?> game, int seat, int from, int to) {
        List<String> lines = new ArrayList<>();
        tell(language, game, seat, from, to, passage -> lines.addAll(passage.lines()));
        return lines;
    }

    public <S extends GameState, C, E> List<String> situation(
            Language language, Game<S, C, E> game, int seat, int version) {
        return situation(language, game, seat, game.stateAt(version));
    }

    public <S extends GameState, C, E> List<String> situation(
            Language language, Game<S, C, E> game, int seat, S state) {
        return namer(game).apply(told(game, () -> sight(game, seat).situation(language, state)));
    }

    /** The words on each move's button. */
    public <S extends GameState, C, E> List<String> labels(
            Language language, Game<S, C, E> game, int seat, List<Move> moves) {
        Sight<S, C, E> sight = sight(game, seat);
        List<String> labels = moves.stream()
                .map(move -> told(game, () -> List.of(sight.label(language, game.state(), move)))
                        .get(0))
                .toList();
        return labels.stream().anyMatch(label -> label.contains("@"))
                ? namer(game).apply(labels)
                : labels;
    }

    /** What the seat may see of the game now. */
    public <S extends GameState, C, E> Sight<S, C, E> sight(Game<S, C, E> game, int seat) {
        return new Sight<>(types.of(game.rules()), seat, game.isOpenAt(clock.instant()));
    }

    /** What tells the game from others in a list, and who won it if it is a match. */
    public String headline(Language language, ListedGame game) {
        String own = types.find(game.type())
                .map(type -> type.teller().headline(language, game.headline()))
                .orElse(game.headline());
        return game.winners().isEmpty()
                ? own
                : (own + " " + language.text("result.winners", withSeats(language, game.winners(), game.players())))
                        .strip();
    }

    /** Each of the winners, with their seat among the players. */
    public static String withSeats(Language language, List<String> winners, List<String> players) {
        return winners.stream()
                .map(name -> language.text("result.seat", name, players.indexOf(name) + 1))
                .collect(joining(", "));
    }

    Optional<String> difference(Language language, Finding.Mismatch mismatch) {
        return types.find(mismatch.gameType()).flatMap(type -> difference(language, type.teller(), mismatch));
    }

    /** Names are not in a game's record, so the table's teller writes a player as {@code @} and their UUID. */
    private UnaryOperator<List<String>> namer(Game<?, ?, ?> game) {
        if (!(game.state() instanceof Seated)) {
            return lines -> lines;
        }
        Map<UUID, String> known = namesIn(game);
        return lines -> lines.stream()
                .map(line -> PLAYER.matcher(line)
                        .replaceAll(id -> Matcher.quoteReplacement(Printable.of(
                                known.getOrDefault(UUID.fromString(id.group().substring(1)), id.group())))))
                .toList();
    }

    /** The command may be stored already, so a teller that fails must not make it look refused. */
    private static List<String> told(Game<?, ?, ?> game, Supplier<List<String>> words) {
        try {
            return RulesFailed.guard(game.type(), words);
        } catch (RulesFailed e) {
            return List.of(String.valueOf(e.getCause()));
        }
    }

    @SuppressWarnings("unchecked") // The teller was chosen by the type of the game that the values came from.
    private static <S extends GameState, E> Optional<String> difference(
            Language language, Teller<S, E> teller, Finding.Mismatch mismatch) {
        return teller.difference(language, (S) mismatch.before(), (E) mismatch.stored(), (E) mismatch.replayed());
    }
}

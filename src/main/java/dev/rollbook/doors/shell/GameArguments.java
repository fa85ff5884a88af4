package dev.rollbook.doors.shell;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.matches.Referee;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.GameReference;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game that a {@code <game>} argument names. Where it is left out, a generic command means the game at hand: the
 * one that the player last started, joined or resumed.
 */
@PerTerminal
public final class GameArguments {

    private static final int RECENT = 200;

    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final GameFinder finder;
    private final GameLists lists;
    private final GameTypes types;
    private final Referee referee;
    private final Games games;

    GameArguments(
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            GameFinder finder,
            GameLists lists,
            GameTypes types,
            Referee referee,
            Games games) {
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.finder = finder;
        this.lists = lists;
        this.types = types;
        this.referee = referee;
        this.games = games;
    }

    public long number(String typed) {
        String text = Characters.plainDigits(Characters.strip(typed)).replaceFirst("^[#＃]", "");
        return text.equalsIgnoreCase("last")
                ? latest().orElseThrow(() -> new Rejection("game.none-yet"))
                : finder.numberOf(GameReference.parse(typed));
    }

    public StoredGame record(String typed) {
        return games.record(number(typed));
    }

    /** With all that is due in it done. */
    public Game<?, ?, ?> load(long number) {
        return referee.settle(games.load(number));
    }

    Optional<Long> atHand() {
        return unfinished().findFirst();
    }

    public long orAtHand(@Nullable String typed) {
        return namedOr(typed, this::atHand, "game.none-at-hand");
    }

    public long orLatest(@Nullable String typed) {
        return namedOr(typed, () -> atHand().or(this::latest), "game.none-at-hand");
    }

    /** A current game of another type will do, if only that has such a move. */
    public long orWithMove(@Nullable String typed, String move) {
        Predicate<Long> hasMove = game -> types.find(games.header(game).type()).stream()
                .flatMap(type -> type.moveNames().stream())
                .anyMatch(move::equalsIgnoreCase);
        return namedOr(typed, () -> unfinished().filter(hasMove).findFirst().or(this::atHand), "game.none-at-hand");
    }

    public long orMatch(@Nullable String typed) {
        Predicate<Long> isMatch = game -> types.table(games.header(game).type()).isPresent();
        return namedOr(typed, () -> unfinished().filter(isMatch).findFirst(), "match.none");
    }

    public long orFinishedMatch(@Nullable String typed) {
        return namedOr(typed, this::finishedMatch, "match.none");
    }

    private long namedOr(@Nullable String typed, Supplier<Optional<Long>> meant, String ifNone) {
        return typed != null ? number(typed) : meant.get().orElseThrow(() -> new Rejection(ifNone));
    }

    private Optional<Long> latest() {
        return lists.latest(GameFilter.of(currentPlayer.get().id(), null)).map(ListedGame::game);
    }

    private Optional<Long> finishedMatch() {
        return lists.list(new GameFilter(currentPlayer.get().id(), null, Status.FINISHED, null), RECENT, 0).stream()
                .filter(game -> types.table(game.type()).isPresent())
                .map(ListedGame::game)
                .findFirst();
    }

    private Stream<Long> unfinished() {
        Player player = currentPlayer.get();
        return Lists.join(List.of(CurrentGames.ANY_TYPE), types.names()).stream()
                .flatMap(type -> currentGames.number(player, type).stream());
    }
}

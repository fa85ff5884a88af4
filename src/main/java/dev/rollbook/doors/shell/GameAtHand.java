package dev.rollbook.doors.shell;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.matches.Referee;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The game that a generic command means when it names none: the one that the player last started, joined or resumed. */
@PerTerminal
public final class GameAtHand {

    private final CurrentPlayer currentPlayer;
    private final CurrentGames currentGames;
    private final GameLists lists;
    private final GameTypes types;
    private final Referee referee;
    private final Games games;

    GameAtHand(
            CurrentPlayer currentPlayer,
            CurrentGames currentGames,
            GameLists lists,
            GameTypes types,
            Referee referee,
            Games games) {
        this.referee = referee;
        this.currentPlayer = currentPlayer;
        this.currentGames = currentGames;
        this.lists = lists;
        this.types = types;
        this.games = games;
    }

    public Optional<Long> find() {
        return unfinished().findFirst();
    }

    public long get() {
        return find().orElseThrow(() -> new Rejection("game.none-at-hand"));
    }

    public long orLatest() {
        return find().or(() -> lists.latest(GameFilter.of(currentPlayer.get().id(), null))
                        .map(ListedGame::game))
                .orElseThrow(() -> new Rejection("game.none-at-hand"));
    }

    /** The same, but a current game of another type will do if only that has such a move. */
    public long withMove(String move) {
        return unfinished()
                .filter(game -> types.find(games.header(game).type()).stream()
                        .flatMap(type -> type.moveNames().stream())
                        .anyMatch(move::equalsIgnoreCase))
                .findFirst()
                .orElseGet(this::get);
    }

    public long match() {
        return unfinished()
                .filter(game -> types.table(games.header(game).type()).isPresent())
                .findFirst()
                .orElseThrow(() -> new Rejection("match.none"));
    }

    /** With all that is due in it done. */
    public Game<?, ?, ?> load(long number) {
        return referee.settle(games.load(number));
    }

    private Stream<Long> unfinished() {
        Player player = currentPlayer.get();
        return Lists.join(List.of(CurrentGames.ANY_TYPE), types.names()).stream()
                .flatMap(type -> currentGames.number(player, type).stream());
    }
}

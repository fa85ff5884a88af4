package dev.rollbook.play.commands;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The game of each type that a player's next command goes to. */
@Component
public final class CurrentGames {

    /** Stands for the type of whichever game the player last started, joined or resumed. */
    public static final String ANY_TYPE = "*";

    private final Store store;
    private final GameLists lists;
    private final Follower follower;
    private final Games games;

    CurrentGames(Store store, GameLists lists, Follower follower, Games games) {
        this.store = store;
        this.lists = lists;
        this.follower = follower;
        this.games = games;
    }

    /** The number of the player's current game of this type, unless it has ended. */
    public Optional<Long> number(Player player, String type) {
        return follower.read(tx -> number(tx, player.id(), type));
    }

    public <S extends GameState, C, E> Optional<Game<S, C, E>> find(Player player, Rules<S, C, E> rules) {
        return number(player, rules.type())
                .map(number -> games.load(player, number).as(rules))
                .filter(game -> !game.state().isOver());
    }

    /** The current game of this type, or else the latest. */
    public Optional<Long> currentOrLatest(Player player, String type) {
        return number(player, type)
                .or(() -> lists.latest(GameFilter.of(player.id(), type)).map(ListedGame::game));
    }

    /** Makes one of the player's unfinished games the current one of its type. */
    public Game<?, ?, ?> resume(Player player, long number) {
        Game<?, ?, ?> game = games.load(number);
        if (Seated.seatOf(game, player.id()) == 0) {
            game.stored().header().checkOwner(player, number);
        }
        if (game.state().isOver()) {
            throw Rejection.conflict("game.over", number);
        }
        return store.append(0, tx -> {
            choose(tx, player.id(), game);
            return game;
        });
    }

    /** The guard of a command by which the player joins a game, which so becomes their current one. */
    public static Guard joining(Player player, Guard guard) {
        return guard.and((tx, game) -> choose(tx, player.id(), game));
    }

    /** Makes an unfinished game current, unless its player is in the middle of another of its type. */
    public static void offer(Transaction tx, Game<?, ?, ?> game) {
        UUID player = game.stored().header().player();
        if (!game.state().isOver() && number(tx, player, game.type()).isEmpty()) {
            choose(tx, player, game);
        }
    }

    static void choose(Transaction tx, UUID player, Game<?, ?, ?> game) {
        for (String type : List.of(game.type(), ANY_TYPE)) {
            tx.save(new CurrentGame(player, type, game.number()));
        }
    }

    private static Optional<Long> number(Transaction tx, UUID player, String type) {
        String ended = "SELECT status FROM game_summaries WHERE game_id = ? AND status <> 'playing'";
        return tx.find(CurrentGame.class, new CurrentGame.Key(player, type))
                .map(current -> current.gameId)
                .filter(game -> !tx.hasRow(ended, game));
    }
}

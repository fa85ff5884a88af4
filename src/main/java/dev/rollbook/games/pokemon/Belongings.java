package dev.rollbook.games.pokemon;

import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.store.RecordTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What players hold: their Pokéballs and their bags. */
@Component
public final class Belongings {

    /** What was carried over is listed under the adventure that it came from, if this store has that one. */
    private static final String NOT_LISTED_EARLIER =
            "(carried_from IS NULL OR NOT EXISTS (SELECT 1 FROM games p WHERE p.uuid = carried_from))";

    private final Follower follower;
    private final GameLists lists;
    private final CurrentGames current;

    Belongings(Follower follower, GameLists lists, CurrentGames current) {
        this.follower = follower;
        this.lists = lists;
        this.current = current;
    }

    public <R> List<R> heldIn(RecordTable<R> table, long game) {
        return follower.read(tx -> table.selectRange(tx, game, game));
    }

    /** In the player's current or latest adventure. */
    public <R> List<R> heldNow(RecordTable<R> table, Player player) {
        return current.currentOrLatest(player, PokemonRules.TYPE)
                .map(game -> heldIn(table, game))
                .orElse(List.of());
    }

    /** From all of the player's adventures, oldest first. */
    public <R> List<R> everGained(RecordTable<R> table, Player player) {
        return gainedIn(
                table,
                adventuresWith(table, player, null, Integer.MAX_VALUE).stream()
                        .sorted()
                        .toList());
    }

    /** What was gained in those adventures, each thing once. */
    public <R> List<R> gainedIn(RecordTable<R> table, List<Long> games) {
        String gained = "WHERE game_id = ? AND " + NOT_LISTED_EARLIER + " ORDER BY 1, 2";
        return follower.read(tx -> games.stream()
                .flatMap(game -> table.select(tx, gained, game).stream())
                .toList());
    }

    /** The player's adventures in which they gained such a thing, newest first. */
    public List<Long> adventuresWith(RecordTable<?> table, Player player, @Nullable Long before, int limit) {
        String gains = "EXISTS (SELECT 1 FROM " + table.name() + " h WHERE h.game_id = g.id AND " + NOT_LISTED_EARLIER
                + ") AND g.type = ?";
        GameFilter filter = new GameFilter(player.id(), PokemonRules.TYPE, null, before);
        return follower.read(tx -> lists.list(tx, filter, Map.of(gains, PokemonRules.TYPE), limit, 0)).stream()
                .map(ListedGame::game)
                .toList();
    }
}

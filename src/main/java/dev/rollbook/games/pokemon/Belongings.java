package dev.rollbook.games.pokemon;

import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.store.RecordTable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A player's Pokéball and bag. */
@Component
public final class Belongings {

    /** What was carried over is listed under the adventure that it came from, if this store has that one. */
    private static final String NOT_LISTED_EARLIER =
            "(carried_from IS NULL OR NOT EXISTS (SELECT 1 FROM games p WHERE p.uuid = carried_from))";

    private final Follower follower;
    private final GameLists lists;

    Belongings(Follower follower, GameLists lists) {
        this.lists = lists;
        this.follower = follower;
    }

    public List<HeldPokemon> pokeballIn(long game) {
        return follower.read(tx -> HeldPokemon.TABLE.selectRange(tx, game, game));
    }

    public List<HeldItem> bagIn(long game) {
        return follower.read(tx -> HeldItem.TABLE.selectRange(tx, game, game));
    }

    /** What the player gained in those adventures, each Pokémon once. */
    public List<HeldPokemon> pokemonGainedIn(List<Long> games) {
        return gainedIn(HeldPokemon.TABLE, games);
    }

    public List<HeldItem> itemsGainedIn(List<Long> games) {
        return gainedIn(HeldItem.TABLE, games);
    }

    /** The player's adventures in which they gained a Pokémon, newest first. */
    public List<Long> adventuresWithPokemon(UUID player, @Nullable Long before, int limit) {
        return adventuresWith(HeldPokemon.TABLE, player, before, limit);
    }

    public List<Long> adventuresWithItems(UUID player, @Nullable Long before, int limit) {
        return adventuresWith(HeldItem.TABLE, player, before, limit);
    }

    private <R> List<R> gainedIn(RecordTable<R> table, List<Long> games) {
        String gained = "WHERE game_id = ? AND " + NOT_LISTED_EARLIER + " ORDER BY 1, 2";
        return follower.read(tx -> games.stream()
                .flatMap(game -> table.select(tx, gained, game).stream())
                .toList());
    }

    private List<Long> adventuresWith(RecordTable<?> table, UUID player, @Nullable Long before, int limit) {
        String gains = "EXISTS (SELECT 1 FROM " + table.name() + " h WHERE h.game_id = g.id AND " + NOT_LISTED_EARLIER
                + ") AND g.type = ?";
        GameFilter filter = new GameFilter(player, PokemonRules.TYPE, null, before);
        return follower.read(tx -> lists.list(tx, filter, Map.of(gains, PokemonRules.TYPE), limit, 0)).stream()
                .map(ListedGame::game)
                .toList();
    }
}

package dev.rollbook.testing;

import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import java.util.Map;

/** Plays matches on a store, as clients would that keep their own secrets. */
public record Tabletop(TestStore store) {

    public static final String TEAM = "pikachu:cannon,bulbasaur:trident,charmander:twin-swords";

    public long open(Player host, String type, Map<String, ?> options, String seed) {
        return store.get(GenericPlay.class)
                .start(host, store.get(GameTypes.class).named(type), options, Seed.chosenOrRandom(seed), Guard.NONE)
                .number();
    }

    /** A null secret makes no pledge. */
    public Match<?> join(Player player, long game, String secret) {
        String invite =
                store.get(GameLinks.class).of(game, GameLink.Kind.INVITE).orElseThrow();
        store.get(Matches.class).join(player, game, invite, secret == null ? null : Seat.pledgeOf(secret), Guard.NONE);
        return match(game);
    }

    public Match<?> reveal(Player player, long game, String secret) {
        store.get(Matches.class).reveal(player, game, secret, Guard.NONE);
        return match(game);
    }

    public Match<?> move(Player player, long game, String move, Map<String, ?> arguments) {
        store.get(GenericPlay.class).move(player, game, move, arguments, Guard.NONE);
        return match(game);
    }

    /** A ranked duel that waits for the moves of its first turn. */
    public long duel(Player first, Player second) {
        long game = open(first, "duel", Map.of(), null);
        join(first, game, null);
        join(second, game, null);
        move(first, game, "line-up", Map.of("team", TEAM));
        move(second, game, "line-up", Map.of("team", TEAM));
        return game;
    }

    public Match<?> match(long game) {
        return (Match<?>) store.get(Games.class).load(game).state();
    }

    public long events(long game, String type) {
        return store.get(Games.class).record(game).events().stream()
                .filter(event -> event.type().equals(type))
                .count();
    }
}

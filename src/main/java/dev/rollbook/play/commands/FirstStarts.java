package dev.rollbook.play.commands;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.Store;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Starts games whose UUID follows from what they are for, so that no store can hold two. */
@Component
public final class FirstStarts {
    private static final String THERE = "there-already";

    private final Play play;
    private final Store store;
    private final Games games;

    FirstStarts(Play play, Store store, Games games) {
        this.play = play;
        this.store = store;
        this.games = games;
    }

    /** Nothing, if a game has this UUID already. */
    public <S extends GameState, C, E> Optional<Game<S, C, E>> once(
            UUID id, Player player, Rules<S, C, E> rules, C command, Seed seed, Guard guard) {
        try {
            // The new game's number is taken by now, which keeps other nodes from starting one.
            return Optional.of(play.start(
                    player, Game.blank(id, rules, player.id(), seed), command, guard.and((tx, game) -> {
                        if (Journal.numberOf(tx, id).isPresent()) {
                            throw Rejection.conflict(THERE);
                        }
                    })));
        } catch (Rejection e) {
            if (e.reason().code().equals(THERE)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** The game with this UUID, which is started with a random seed unless it is there. */
    public <S extends GameState, C, E> Game<?, ?, ?> startOrFind(
            UUID id, Player player, Rules<S, C, E> rules, C command) {
        return once(id, player, rules, command, Seed.random(), Guard.NONE)
                .orElseGet(() -> earlier(id).as(rules));
    }

    public Game<?, ?, ?> earlier(UUID id) {
        return games.load(store.read(tx -> Journal.numberOf(tx, id)).orElseThrow());
    }
}

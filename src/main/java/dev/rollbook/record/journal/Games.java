package dev.rollbook.record.journal;

import dev.rollbook.engine.Rulebook;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Loads games. It keeps those that were just moved, so that the next move and the follower need not read them again. */
@Component
public final class Games {

    private static final long MEMO_BYTES = 16 << 20;

    private final Store store;
    private final Rulebook rulebook;
    private final Memo<Long, Game<?, ?, ?>> justMoved;

    Games(Store store, Rulebook rulebook) {
        this.store = store;
        this.rulebook = rulebook;
        this.justMoved = new Memo<>(store, MEMO_BYTES, (number, game) -> bytesOf(game));
    }

    /** Any player's game, for the operator. */
    public Game<?, ?, ?> load(long number) {
        return Game.open(record(number), rulebook);
    }

    /** A game, provided that it is this player's. */
    public Game<?, ?, ?> load(Player player, long number) {
        StoredGame stored = record(number);
        stored.header().checkOwner(player, number);
        return Game.open(stored, rulebook);
    }

    /** A game as it is stored, which can be shown even if it is damaged. */
    public StoredGame record(long number) {
        return store.read(tx -> Journal.get(tx, number));
    }

    public Header header(long number) {
        return justMoved
                .find(number)
                .map(game -> game.stored().header())
                .orElseGet(() -> store.read(tx -> Journal.header(tx, number)));
    }

    /**
     * The game that a command will meet, with its chain checked.
     *
     * @param admit may refuse the giver, before anything else is said of the game
     */
    public Game<?, ?, ?> loadToMove(long number, Consumer<Header> admit) {
        Optional<Game<?, ?, ?>> kept = justMoved.find(number);
        StoredGame stored = kept.map(Game::stored).orElseGet(() -> record(number));
        admit.accept(stored.header());
        return kept.orElseGet(() -> Game.open(stored, rulebook).unedited());
    }

    /** The game, if it is in memory from its latest move. */
    public Optional<Game<?, ?, ?>> inHand(long number) {
        return justMoved.find(number);
    }

    /** The game as this command or a later one left it. */
    public Game<?, ?, ?> loadWith(long number, int command) {
        return justMoved
                .find(number)
                .filter(game -> game.stored().commands().size() >= command)
                .orElseGet(() -> load(number));
    }

    /**
     * Keeps the game, unless a later state of it is kept: a first move can overtake the thread that started the game.
     *
     * @param edition the store's from before the game was loaded
     */
    public synchronized void keep(Game<?, ?, ?> game, long edition) {
        if (inHand(game.number())
                .filter(kept -> kept.version() > game.version())
                .isEmpty()) {
            justMoved.put(game.number(), game, edition);
        }
    }

    public void forget(long number) {
        justMoved.forget(number);
    }

    /** Decoded events and the state take a few times what the payloads do. */
    private static int bytesOf(Game<?, ?, ?> game) {
        return (int) Math.min(MEMO_BYTES + 1, 2000 + 6 * game.stored().charactersAfter(0));
    }
}

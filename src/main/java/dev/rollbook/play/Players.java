package dev.rollbook.play;

import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.DamagedGame;
import dev.rollbook.journal.Ids;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Roster;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
public final class Players {

    private final Store store;

    Players(Store store) {
        this.store = store;
    }

    /** Creates a player, and refuses a name that is taken. */
    public static Player register(Transaction tx, String typedName) {
        String name = Player.validName(typedName);
        if (Roster.named(tx, name).isPresent()) {
            throw new Rejection("player.taken", name);
        }
        Player player = new Player(Ids.next(), name, Ids.now());
        Roster.add(tx, player);
        return player;
    }

    /** The player of that name, created if new. For the operator only: it asks for no proof. */
    public Player findOrRegister(String typedName) {
        String name = Player.validName(typedName);
        return find(name)
                .orElseGet(() -> store.write(tx -> Roster.named(tx, name).orElseGet(() -> register(tx, name))));
    }

    public Optional<Player> find(String typedName) {
        return store.read(tx -> Roster.named(tx, Player.validName(typedName)));
    }

    public Player named(String typedName) {
        return find(typedName).orElseThrow(() -> new Rejection("player.unknown", typedName));
    }

    public Optional<Player> withId(UUID id) {
        return store.read(tx -> Roster.withId(tx, id));
    }

    public Player ownerOf(StoredGame game) {
        return withId(game.header().player()).orElseThrow(() -> new DamagedGame(game.number(), null));
    }

    /** A page of players in the order of their names. The first page comes after the empty name. */
    public List<Player> after(String name, int limit) {
        return store.read(tx -> Roster.after(tx, name, limit));
    }
}

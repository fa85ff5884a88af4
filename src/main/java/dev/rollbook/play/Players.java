package dev.rollbook.play;

import dev.rollbook.engine.Characters;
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

    /**
     * Adds a player who has an identity already, unless they are here. Returns the name that they got, which has a
     * number added if someone else has theirs.
     */
    public static Optional<String> admit(Transaction tx, Player player) {
        if (Roster.withId(tx, player.id()).isPresent()) {
            return Optional.empty();
        }
        String wanted = Player.validName(player.name());
        String name = wanted;
        for (int attempt = 2; Roster.named(tx, name).isPresent(); attempt++) {
            String suffix = "-" + attempt;
            int kept = Math.min(Characters.count(wanted), Player.MAX_NAME_LENGTH - suffix.length());
            name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + suffix;
        }
        Roster.add(tx, new Player(player.id(), name, player.registeredAt()));
        return Optional.of(name);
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

    public Player get(UUID id) {
        return withId(id).orElseThrow(() -> new Rejection("player.unknown", id));
    }

    public Player ownerOf(StoredGame game) {
        return withId(game.header().player()).orElseThrow(() -> new DamagedGame(game.number(), null));
    }

    /** A page of players in the order of their names. The first page comes after the empty name. */
    public List<Player> after(String name, int limit) {
        return store.read(tx -> Roster.after(tx, name, limit));
    }
}

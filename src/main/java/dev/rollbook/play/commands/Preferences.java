package dev.rollbook.play.commands;

import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Choices that travel with the store. */
@Component
public final class Preferences {
    /** The name of the shell's player. */
    public static final String PLAYER = "player";

    private final Store store;

    Preferences(Store store) {
        this.store = store;
    }

    public static Optional<String> get(Transaction tx, String name) {
        return tx.find(Preference.class, name).map(row -> row.choice);
    }

    public static void set(Transaction tx, String name, String choice) {
        tx.save(new Preference(name, choice));
    }

    /** The choices whose names have this prefix, by the rest of their names. */
    public static Map<String, String> under(Transaction tx, String prefix) {
        return tx.all(Preference.class).stream()
                .filter(row -> row.name.startsWith(prefix))
                .collect(Collectors.toMap(row -> row.name.substring(prefix.length()), row -> row.choice));
    }

    /** Keeps the store's choice of player on the same person when their name changes. */
    public static void followRename(Transaction tx, Player player, String newName) {
        if (get(tx, PLAYER).filter(player.name()::equals).isPresent()) {
            set(tx, PLAYER, newName);
        }
    }

    public Optional<String> get(String name) {
        return store.read(tx -> get(tx, name));
    }

    /** The choice that stands, or else this one, which is stored. Nodes that ask at once all get the same. */
    public String getOrSet(String name, Supplier<String> first) {
        return get(name)
                .orElseGet(() -> store.write(tx -> {
                    Players.lock(tx);
                    String choice = get(tx, name).orElseGet(first);
                    set(tx, name, choice);
                    return choice;
                }));
    }

    public void set(String name, String choice) {
        store.change(tx -> set(tx, name, choice));
    }
}

package dev.rollbook.play;

import dev.rollbook.store.Store;
import dev.rollbook.store.Table;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Choices that travel with the store. */
@Component
public final class Preferences {

    public record Row(String name, String choice) {}

    public static final Table<Row> TABLE = new Table<>("preferences", Row.class, 1);

    private final Store store;

    Preferences(Store store) {
        this.store = store;
    }

    public Optional<String> get(String name) {
        return store.read(tx -> TABLE.select(tx, "WHERE name = ?", name)).stream()
                .findFirst()
                .map(Row::choice);
    }

    public void set(String name, String choice) {
        store.change(tx -> TABLE.save(tx, new Row(name, choice)));
    }
}

package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

/** The bytes that a store takes on disk. */
public final class StoreSize {
    private StoreSize() {}

    public static long of(Store store, Settings settings) {
        if (settings.databaseUrl() == null) {
            return new H2File(settings.home()).path().toFile().length();
        }
        String size = "SELECT pg_database_size(current_database())";
        return store.read(tx -> requireNonNull(tx.sql().queryForObject(size, Long.class)));
    }
}

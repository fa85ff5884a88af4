package dev.rollbook.record.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;

/**
 * Keeps what was read, for one {@linkplain Store#edition edition} of the store. It keeps nothing of a database that
 * other processes write too, so it never gives what a fresh read would not.
 */
public final class Memo<K, V> {

    private record Kept<V>(long edition, V value) {}

    private final Store store;
    private final Cache<K, Kept<V>> kept;

    /** {@code bytes} estimates the memory that one entry takes. */
    public Memo(Store store, long maxBytes, ToIntBiFunction<K, V> bytes) {
        this.store = store;
        this.kept = Caffeine.newBuilder()
                .maximumWeight(maxBytes)
                .weigher((K key, Kept<V> entry) -> bytes.applyAsInt(key, entry.value()))
                .executor(Runnable::run)
                .build();
    }

    public V get(K key, Supplier<V> read) {
        long edition = store.edition();
        return find(key).orElseGet(() -> put(key, read.get(), edition));
    }

    /** The same for what a command may bring about: that it is absent is not kept. */
    public Optional<V> getIfThere(K key, Supplier<Optional<V>> read) {
        long edition = store.edition();
        return find(key).or(() -> read.get().map(value -> put(key, value, edition)));
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(kept.getIfPresent(key))
                .filter(entry -> entry.edition() == store.edition())
                .map(Kept::value);
    }

    /** {@code edition} has to be taken before the value was read. */
    public V put(K key, V value, long edition) {
        if (!store.isShared()) {
            kept.put(key, new Kept<>(edition, value));
        }
        return value;
    }

    public void forget(K key) {
        kept.invalidate(key);
    }
}

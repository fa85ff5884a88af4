package dev.rollbook.record.store;

import java.util.Optional;
import org.springframework.data.repository.NoRepositoryBean;
import org.springframework.data.repository.Repository;

/**
 * What every repository can do. Reach one through {@link Transaction#repository}. Each call writes at once and gives
 * back detached entities, so a change to one counts only when it is saved.
 */
@NoRepositoryBean
public interface Rows<T, K> extends Repository<T, K> {
    Optional<T> findById(K key);

    /** Writes a row whether or not its key is taken. */
    T save(T row);
}

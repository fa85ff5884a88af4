package dev.rollbook.record.journal;

import dev.rollbook.record.store.Rows;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;

interface PlayerRepository extends Rows<PlayerRow, UUID> {
    /** The pattern's escape character is {@code !}. */
    @Query("""
            from PlayerRow p where coalesce(p.nameKey, lower(p.name)) like ?1 escape '!'
            order by length(p.name), p.name""")
    List<PlayerRow> findLike(String pattern, Limit limit);
}

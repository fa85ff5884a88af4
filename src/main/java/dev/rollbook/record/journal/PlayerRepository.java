package dev.rollbook.record.journal;

import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface PlayerRepository extends Repository<PlayerRow, UUID> {
    /** The pattern's escape character is {@code !}. */
    @Query("""
            from PlayerRow p where coalesce(p.nameKey, lower(p.name)) like ?1 escape '!'
            order by length(p.name), p.name""")
    List<PlayerRow> findLike(String pattern, Limit limit);
}

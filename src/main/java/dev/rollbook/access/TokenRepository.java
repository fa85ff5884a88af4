package dev.rollbook.access;

import dev.rollbook.store.Rows;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;

interface TokenRepository extends Rows<Token, Long> {
    Optional<Token> findByHash(String hash);

    List<Token> findByIdBetweenOrderByIdDesc(long first, long last);

    /** Ordered as the index is, so that H2 stops at the limit. */
    List<Token> findByPlayerIdAndIdLessThanOrderByPlayerIdAscIdDesc(UUID player, long before, Limit limit);
}

package dev.rollbook.members;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface TokenRepository extends Repository<Token, Long> {
    Optional<Token> findByHash(String hash);

    List<Token> findByRetryHashBetweenOrderById(String first, String last);

    List<Token> findByCookieHashIsNull();

    List<Token> findByRevokedAtIsNotNullOrderById();

    List<Token> findByPlayerId(UUID player);

    List<Token> findByPlayerIdIsNullAndHolderIgnoreCase(String holder);

    List<Token> findByIdLessThanOrderByIdDesc(long before, Limit limit);

    /** Ordered as the index is, so that H2 stops at the limit. */
    List<Token> findByPlayerIdAndIdLessThanOrderByPlayerIdAscIdDesc(UUID player, long before, Limit limit);

    List<Token> findByHolderContainingIgnoreCaseOrderByIdDesc(String part, Limit limit);

    @Query("""
            select t from Token t left join Account a on a.playerId = t.playerId
            where t.id in ?1 and (a.bannedAt is null or t.kind = 'link')""")
    List<Token> findUnbanned(Collection<Long> ids);
}

package dev.rollbook.members;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface AdminActionRepository extends Repository<AdminAction, Long> {
    List<AdminLog.Entry> findByIdLessThanOrderByIdDesc(long before, Limit limit);

    <T> List<T> findByPlayerIdOrderById(UUID player, Class<T> as);

    List<AdminAction> findByTokenIdIn(Collection<Long> tokens);

    List<AdminAction> findByPlayerIdIsNullAndActionEndingWith(String ending);
}

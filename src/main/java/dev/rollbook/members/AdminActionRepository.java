package dev.rollbook.members;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface AdminActionRepository extends Repository<AdminAction, Long> {
    List<AdminAction> findByIdLessThanOrderByIdDesc(long before, Limit limit);

    List<AdminAction> findByPlayerIdOrderById(UUID player);

    List<AdminAction> findByTokenIdIn(Collection<Long> tokens);

    List<AdminAction> findByPlayerIdIsNullAndActionEndingWith(String ending);
}

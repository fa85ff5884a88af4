package dev.rollbook.access;

import dev.rollbook.store.Rows;
import java.util.List;

interface AdminActionRepository extends Rows<AdminAction, Long> {
    List<AdminAction> findByIdBetweenOrderByIdDesc(long first, long last);
}

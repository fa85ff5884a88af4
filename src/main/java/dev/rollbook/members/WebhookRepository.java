package dev.rollbook.members;

import dev.rollbook.record.store.Rows;
import java.util.List;

interface WebhookRepository extends Rows<Webhook, Long> {
    List<Webhook> findByOrderById();
}

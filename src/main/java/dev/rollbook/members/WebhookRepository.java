package dev.rollbook.members;

import java.util.List;
import org.springframework.data.repository.Repository;

interface WebhookRepository extends Repository<Webhook, Long> {
    List<Webhook> findByOrderById();
}

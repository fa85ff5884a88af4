package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.webhooks.Receivers;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

@Component
final class WebhookGauges {
    WebhookGauges(MeterRegistry meters, Receivers receivers) {
        Gauge.builder(
                        "rollbook.webhooks.waiting",
                        () -> receivers.list().stream()
                                .mapToLong(Receivers.WebhookView::waiting)
                                .sum())
                .description("Webhooks that are still to be delivered")
                .register(meters);
        Gauge.builder(
                        "rollbook.webhooks.failing",
                        () -> receivers.list().stream()
                                .filter(hook -> hook.failure() != null)
                                .count())
                .description("Receivers whose latest try failed")
                .register(meters);
    }
}

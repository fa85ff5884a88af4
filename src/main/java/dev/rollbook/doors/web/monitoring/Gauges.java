package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.web.limits.Limits;
import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.doors.webhooks.Receivers;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.StoreSize;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The figures that are read when Prometheus asks. One that cannot be read is NaN. */
@Component
final class Gauges {
    private final MeterRegistry meters;

    Gauges(MeterRegistry meters, Store store, Settings settings, Limits limits, Streams streams, Receivers receivers) {
        this.meters = meters;
        add("commit.queue", "Writes that wait for their commit or are in it", store::writesInProgress);
        add("requests.waiting", "Requests that wait for their body or their turn", limits::requestsWaiting);
        add("streams", "Open event streams and sockets", streams::count);
        add("store.size.bytes", "The size of the H2 file or the database", () -> StoreSize.of(store, settings));
        add(
                "disk.free.bytes",
                "Free space for the data folder",
                () -> settings.home().toFile().getUsableSpace());
        add(
                "webhooks.waiting",
                "Webhooks that are still to be delivered",
                () -> receivers.list().stream()
                        .mapToLong(Receivers.WebhookView::waiting)
                        .sum());
        add(
                "webhooks.failing",
                "Receivers whose latest try failed",
                () -> receivers.list().stream()
                        .filter(hook -> hook.failure() != null)
                        .count());
    }

    private void add(String name, String description, Supplier<Number> value) {
        Gauge.builder("rollbook." + name, value).description(description).register(meters);
    }
}

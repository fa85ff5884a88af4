package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.web.limits.Limits;
import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.doors.webhooks.Receivers;
import dev.rollbook.proof.archive.BackupFolder;
import dev.rollbook.proof.archive.ScheduledBackups;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.StoreSize;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The figures that are read when Prometheus asks. One that cannot be read is NaN. */
@Component
final class Gauges {
    private final MeterRegistry meters;

    Gauges(
            MeterRegistry meters,
            Store store,
            Settings settings,
            Limits limits,
            Streams streams,
            Receivers receivers,
            BackupTimer backups) {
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
        if (backups.state().isPresent()) {
            addBackups(() -> backups.state().orElseThrow());
        }
    }

    private void addBackups(Supplier<ScheduledBackups.State> state) {
        Supplier<Optional<BackupFolder.Backup>> last =
                () -> Optional.ofNullable(state.get().last());
        add(
                "backup.last.success.timestamp.seconds",
                "When the newest verified backup was taken, or 0",
                () -> last.get()
                        .map(backup -> backup.takenAt().getEpochSecond())
                        .orElse(0L));
        add(
                "backup.size.bytes",
                "The size of the newest verified backup",
                () -> last.get().map(BackupFolder.Backup::bytes).orElse(0L));
        add(
                "backup.flaws",
                "The flaws found in the games of the last backup",
                () -> state.get().flaws());
        add("backup.failed", "1 if the latest attempt failed", () -> state.get().failure() == null ? 0 : 1);
        add("backup.late", "1 if a backup is overdue", () -> state.get().late() ? 1 : 0);
    }

    private void add(String name, String description, Supplier<Number> value) {
        Gauge.builder("rollbook." + name, value).description(description).register(meters);
    }
}

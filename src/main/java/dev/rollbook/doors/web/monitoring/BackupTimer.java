package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.BackupFolder;
import dev.rollbook.proof.archive.BackupPlan;
import dev.rollbook.proof.archive.BackupRoom;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.ScheduledBackups;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Runs the scheduled backups while the server does, if there is a plan, and shows them in the metrics. */
@Component
public final class BackupTimer implements SmartLifecycle {

    private static final Duration LOOK_EVERY = Duration.ofSeconds(10);

    private final @Nullable BackupPlan plan;
    private final @Nullable ScheduledBackups schedule;
    private final Meter untilShutdown;
    private @Nullable ThreadPoolTaskScheduler timer;

    BackupTimer(
            WebSettings web,
            Settings settings,
            Store store,
            Backups backups,
            AdminLog log,
            Clock clock,
            Shutdown shutdown,
            MeterRegistry meters) {
        this.plan = web.backups();
        this.untilShutdown = shutdown.cancelling(Meter.SILENT);
        this.schedule = plan == null
                ? null
                : new ScheduledBackups(
                        plan, settings.home(), BackupRoom.beside(settings.home(), store::reserve), backups, log, clock);
        if (schedule != null) {
            addGauges(meters, schedule);
        }
    }

    /** Empty if no backups are scheduled. */
    public Optional<ScheduledBackups.State> state() {
        return Optional.ofNullable(schedule).map(ScheduledBackups::state);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The schedule reports its own failures.
    public synchronized void start() {
        ScheduledBackups due = schedule;
        if (plan == null || due == null) {
            return;
        }
        timer = new ThreadPoolTaskScheduler();
        timer.setThreadNamePrefix("backups-");
        timer.setDaemon(true);
        timer.setWaitForTasksToCompleteOnShutdown(true);
        timer.setAwaitTerminationSeconds(5);
        timer.initialize();
        Duration pause = Collections.min(List.of(LOOK_EVERY, plan.every().dividedBy(4)));
        timer.scheduleWithFixedDelay(() -> due.runIfDue(untilShutdown), pause);
    }

    @Override
    public synchronized void stop() {
        if (timer != null) {
            timer.shutdown();
        }
        timer = null;
    }

    @Override
    public synchronized boolean isRunning() {
        return timer != null;
    }

    private static void addGauges(MeterRegistry meters, ScheduledBackups schedule) {
        Supplier<Optional<BackupFolder.Backup>> last =
                () -> Optional.ofNullable(schedule.state().last());
        add(
                meters,
                "last.success.timestamp.seconds",
                "When the newest verified backup was taken, or 0",
                () -> last.get()
                        .map(backup -> backup.takenAt().getEpochSecond())
                        .orElse(0L));
        add(
                meters,
                "size.bytes",
                "The size of the newest verified backup",
                () -> last.get().map(BackupFolder.Backup::bytes).orElse(0L));
        add(
                meters,
                "flaws",
                "The flaws found in the games of the last backup",
                () -> schedule.state().flaws());
        add(
                meters,
                "failed",
                "1 if the latest attempt failed",
                () -> schedule.state().failure() == null ? 0 : 1);
        add(meters, "late", "1 if a backup is overdue", () -> schedule.state().late() ? 1 : 0);
    }

    private static void add(MeterRegistry meters, String name, String description, Supplier<Number> value) {
        Gauge.builder("rollbook.backup." + name, value).description(description).register(meters);
    }
}

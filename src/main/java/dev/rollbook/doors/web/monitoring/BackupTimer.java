package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.BackupPlan;
import dev.rollbook.proof.archive.BackupRoom;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.ScheduledBackups;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Runs the scheduled backups while the server does, if there is a plan. */
@Component
public final class BackupTimer implements AutoCloseable {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(10);

    private final @Nullable BackupPlan plan;
    private final @Nullable ScheduledBackups schedule;
    private final Meter untilShutdown;
    private final ThreadPoolTaskScheduler timer = new ThreadPoolTaskScheduler();

    BackupTimer(
            WebSettings web,
            Settings settings,
            Store store,
            Backups backups,
            AdminLog log,
            Clock clock,
            Shutdown shutdown) {
        this.plan = web.backups();
        this.untilShutdown = shutdown.cancelling(Meter.SILENT);
        BackupRoom room = BackupRoom.beside(settings.home(), store::reserve);
        this.schedule = plan == null ? null : new ScheduledBackups(plan, settings.home(), room, backups, log, clock);
    }

    /** Empty if no backups are scheduled. */
    public Optional<ScheduledBackups.State> state() {
        return Optional.ofNullable(schedule).map(ScheduledBackups::state);
    }

    @EventListener(ContextRefreshedEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // The schedule reports its own failures.
    void start() {
        if (plan == null || schedule == null) {
            return;
        }
        timer.setThreadNamePrefix("backups-");
        timer.setDaemon(true);
        timer.setWaitForTasksToCompleteOnShutdown(true);
        timer.setAwaitTerminationSeconds(5);
        timer.initialize();
        Duration pause = Collections.min(List.of(LOOK_EVERY, plan.every().dividedBy(4)));
        timer.scheduleWithFixedDelay(() -> schedule.runIfDue(untilShutdown), pause);
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}

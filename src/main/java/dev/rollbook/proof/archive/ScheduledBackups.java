package dev.rollbook.proof.archive;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Backs up when the plan says so. The newest file in the folder tells when that is, so a restart changes nothing. */
public final class ScheduledBackups {

    /**
     * Where the schedule stands.
     *
     * @param last the newest verified backup
     * @param flaws how many flaws this process found in the games of its last backup
     * @param failure why the latest attempt failed, if it did
     */
    public record State(
            Path folder,
            int keep,
            BackupFolder.@Nullable Backup last,
            long flaws,
            @Nullable Reason failure,
            Instant nextAt,
            boolean late) {}

    private record Failed(Instant at, Reason reason) {}

    private static final Logger LOG = LoggerFactory.getLogger(ScheduledBackups.class);
    private static final Actor SCHEDULE = new Actor("(schedule)", null);
    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);
    private static final Duration LATE_AFTER = Duration.ofHours(1);

    /** A backup must not take the space that play needs, and is given up before it does. */
    private static final long SPARE_BYTES = 32 << 20;

    private final BackupPlan plan;
    private final BackupFolder folder;
    private final Backups backups;
    private final AdminLog log;
    private final Clock clock;
    private final Instant started;
    private volatile BackupFolder.@Nullable Backup last;
    private volatile @Nullable Failed failed;
    private volatile long flaws;

    public ScheduledBackups(BackupPlan plan, Path home, Backups backups, AdminLog log, Clock clock) {
        this.plan = plan;
        this.folder = new BackupFolder(home.resolve(plan.folder()));
        this.backups = backups;
        this.log = log;
        this.clock = clock;
        this.started = clock.instant();
    }

    public State state() {
        Failed attempt = failed;
        boolean late = clock.instant().isAfter(dueAt().plus(atMostTheInterval(LATE_AFTER)));
        return new State(
                folder.path(), plan.keep(), last, flaws, attempt == null ? null : attempt.reason(), nextAt(), late);
    }

    /** Call it often, from one thread. It throws nothing: a failure goes to the log and into the state. */
    public void runIfDue(Meter meter) {
        Instant now = clock.instant();
        if (failed != null && now.isBefore(nextAt())) {
            return;
        }
        try {
            findLast(now);
            if (!now.isBefore(dueAt())) {
                flaws = log.perform(SCHEDULE, "backup", "", () -> backUp(now, meter), Outcomes::of)
                        .failed();
                findLast(now);
                folder.keepOnly(plan.keep(), now);
                LOG.info("Backed up to {}, with {} flaws", folder.fileFor(now), flaws);
            }
            failed = null;
        } catch (IOException | RuntimeException e) {
            LOG.error("The scheduled backup to {} failed", folder.path(), e);
            failed = new Failed(clock.instant(), reasonFor(e));
        }
    }

    private Report backUp(Instant now, Meter meter) {
        try {
            Path draft = folder.prepareDraft(now);
            checkSpace();
            try {
                Report report = backups.backUpAndReadBack(draft, (done, total) -> {
                    checkSpace();
                    meter.report(done, total);
                });
                DurableFiles.moveIntoPlace(draft, folder.fileFor(now));
                return report;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new StorageFailure(reasonFor(e), e);
        }
    }

    private void checkSpace() {
        // Some network drives report no size at all.
        if (folder.path().toFile().getTotalSpace() > 0 && folder.path().toFile().getUsableSpace() < SPARE_BYTES) {
            throw new StorageFailure(Reason.of("schedule.no-space", folder.path(), SPARE_BYTES >> 20), null);
        }
    }

    private void findLast(Instant now) throws IOException {
        last = folder.newestFirst().stream()
                .filter(backup -> !backup.takenAt().isAfter(now))
                .findFirst()
                .orElse(null);
    }

    private Instant dueAt() {
        BackupFolder.Backup newest = last;
        return newest == null ? started : newest.takenAt().plus(plan.every());
    }

    private Instant nextAt() {
        Failed attempt = failed;
        return attempt == null ? dueAt() : attempt.at().plus(atMostTheInterval(RETRY_AFTER));
    }

    private Duration atMostTheInterval(Duration duration) {
        return Collections.min(List.of(duration, plan.every()));
    }

    private Reason reasonFor(Exception failure) {
        if (failure instanceof AuditFailure) {
            return Reason.of("schedule.unverified", folder.path());
        }
        if (failure instanceof Failure known) {
            return known.reason();
        }
        return Reason.of("file.unwritable", folder.path(), FileErrors.cause(failure));
    }
}

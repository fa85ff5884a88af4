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

/** Backs up when the plan says so. Its newest file in the folder tells when that is, so a restart changes nothing. */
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

    /** A store that was empty at the start gets its first backup once there may be something to lose. */
    private static final Duration FIRST_AFTER = Duration.ofHours(1);

    private final BackupPlan plan;
    private final Path path;
    private final BackupRoom room;
    private final Backups backups;
    private final AdminLog log;
    private final Clock clock;
    private volatile Instant firstAt;
    private volatile BackupFolder.@Nullable Backup last;
    private volatile @Nullable Failed failed;
    private volatile long flaws;

    public ScheduledBackups(BackupPlan plan, Path home, BackupRoom room, Backups backups, AdminLog log, Clock clock) {
        this.plan = plan;
        this.path = home.resolve(plan.folder());
        this.room = room;
        this.backups = backups;
        this.log = log;
        this.clock = clock;
        this.firstAt = clock.instant();
    }

    public State state() {
        Failed attempt = failed;
        boolean late = clock.instant().isAfter(dueAt().plus(atMostTheInterval(LATE_AFTER)));
        return new State(path, plan.keep(), last, flaws, attempt == null ? null : attempt.reason(), nextAt(), late);
    }

    /** Call it often, from one thread. It throws nothing: a failure goes to the log and into the state. */
    public void runIfDue(Meter meter) {
        Instant now = clock.instant();
        if (failed != null && now.isBefore(nextAt())) {
            return;
        }
        try {
            BackupFolder folder = new BackupFolder(path, backups.identity(), room);
            findLast(folder, now);
            if (!now.isBefore(dueAt())) {
                if (last == null && !backups.hasGames()) {
                    firstAt = now.plus(atMostTheInterval(FIRST_AFTER));
                } else {
                    flaws = log.performCopy(SCHEDULE, "backup", "", () -> backUp(folder, now, meter), Report::outcome)
                            .failed();
                    findLast(folder, now);
                    folder.keepOnly(plan.keep(), now);
                    LOG.info("Backed up to {}, with {} flaws", folder.fileFor(now), flaws);
                }
            }
            failed = null;
        } catch (IOException | RuntimeException e) {
            LOG.error("The scheduled backup to {} failed", path, e);
            failed = new Failed(clock.instant(), reasonFor(e));
        }
    }

    private Report backUp(BackupFolder folder, Instant now, Meter meter) {
        try {
            Path draft = folder.prepareDraft(now);
            BackupFolder.Backup previous = last;
            folder.makeRoom(previous == null ? 0 : previous.bytes(), now);
            try {
                Report report = backups.backUpAndReadBack(draft, (done, total) -> {
                    folder.makeRoom(0, now);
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

    private void findLast(BackupFolder folder, Instant now) throws IOException {
        last = folder.newestFirst(now).stream().findFirst().orElse(null);
    }

    private Instant dueAt() {
        BackupFolder.Backup newest = last;
        return newest == null ? firstAt : newest.takenAt().plus(plan.every());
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
            return Reason.of("schedule.unverified", path);
        }
        if (failure instanceof Failure known) {
            return known.reason();
        }
        return Reason.of("file.unwritable", path, FileErrors.cause(failure));
    }
}

package dev.rollbook.proof.archive;

import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.DataFolder;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/**
 * One store's scheduled backups. A file has a backup's name, which ends in the store's identity, only once it is
 * verified. All other files in the folder are left alone.
 */
public final class BackupFolder {

    /** {@code takenAt} is when its snapshot began. */
    public record Backup(Path file, Instant takenAt, long bytes) {
        public String name() {
            return file.getFileName().toString();
        }
    }

    /** A younger draft may be that of another node, still at work. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private final Path folder;
    private final DateTimeFormatter name;
    private final BackupRoom room;

    BackupFolder(Path folder, String store, BackupRoom room) {
        this.folder = folder;
        this.room = room;
        this.name = new DateTimeFormatterBuilder()
                .appendPattern("'scheduled-'uuuuMMdd-HHmmss")
                .appendLiteral("-" + store + ".jsonl")
                .toFormatter(Locale.ROOT)
                .withZone(ZoneOffset.UTC);
    }

    /** A file dated after now was made under a wrong clock, and must not push true ones out. */
    List<Backup> newestFirst(Instant now) throws IOException {
        List<Backup> backups = new ArrayList<>();
        for (Path file : named("scheduled-*.jsonl")) {
            try {
                backups.add(
                        new Backup(file, name.parse(file.getFileName().toString(), Instant::from), Files.size(file)));
            } catch (DateTimeParseException notOurs) {
                // It is another store's, or someone has renamed it, which is the way to keep one for good.
            }
        }
        backups.removeIf(backup -> backup.takenAt().isAfter(now));
        backups.sort(Comparator.comparing(Backup::takenAt).reversed());
        return backups;
    }

    /** Makes the folder, clears what a killed process left in it, and names a file for the next backup's draft. */
    Path prepareDraft(Instant now) throws IOException {
        DataFolder.create(folder);
        for (Path draft : named(".rollbook-*.part")) {
            if (Files.getLastModifiedTime(draft).toInstant().isBefore(now.minus(ABANDONED_AFTER))) {
                Files.deleteIfExists(draft);
            }
        }
        return folder.resolve(".rollbook-" + UUID.randomUUID() + ".part");
    }

    Path fileFor(Instant takenAt) {
        return folder.resolve(name.format(takenAt));
    }

    void keepOnly(int count, Instant now) throws IOException {
        for (Backup old : newestFirst(now).stream().skip(count).toList()) {
            Files.deleteIfExists(old.file());
        }
    }

    /** Removes the oldest until so many bytes fit. The newest stays, and all do if removing them would not be enough. */
    void makeRoom(long bytes, Instant now) {
        try {
            long lacking = bytes - room.bytesIn(folder);
            if (lacking <= 0) {
                return;
            }
            List<Backup> backups = newestFirst(now);
            int keep = backups.size();
            while (lacking > 0 && keep > 1) {
                lacking -= backups.get(--keep).bytes();
            }
            if (lacking > 0) {
                throw new StorageFailure(Reason.of("schedule.no-space", folder), null);
            }
            keepOnly(keep, now);
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("file.unwritable", folder, FileErrors.cause(e)), e);
        }
    }

    private List<Path> named(String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
                found.forEach(files::add);
            }
        }
        return files;
    }
}

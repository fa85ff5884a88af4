package dev.rollbook.proof.archive;

import dev.rollbook.record.store.DataFolder;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** The folder of scheduled backups. A file there has a backup's name only once it is verified. Others are left alone. */
public final class BackupFolder {

    /** {@code takenAt} is when its snapshot began. */
    public record Backup(Path file, Instant takenAt, long bytes) {
        public String name() {
            return file.getFileName().toString();
        }
    }

    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern(
                    "'scheduled-'uuuuMMdd-HHmmss'.jsonl'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    /** A younger draft may be that of another node, still at work. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private final Path folder;

    BackupFolder(Path folder) {
        this.folder = folder;
    }

    Path path() {
        return folder;
    }

    List<Backup> newestFirst() throws IOException {
        List<Backup> backups = new ArrayList<>();
        for (Path file : named("scheduled-*.jsonl")) {
            try {
                backups.add(
                        new Backup(file, NAME.parse(file.getFileName().toString(), Instant::from), Files.size(file)));
            } catch (DateTimeParseException renamed) {
                // Someone has renamed it, which is the way to keep one for good.
            }
        }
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
        return folder.resolve(NAME.format(takenAt));
    }

    /** A file dated after the newest was made under a wrong clock, and must not push true ones out. */
    void keepOnly(int count, Instant newest) throws IOException {
        for (Backup old : newestFirst().stream()
                .filter(backup -> !backup.takenAt().isAfter(newest))
                .skip(count)
                .toList()) {
            Files.deleteIfExists(old.file());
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

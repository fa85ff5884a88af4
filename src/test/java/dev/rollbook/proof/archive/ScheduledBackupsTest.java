package dev.rollbook.proof.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebServer;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.WithStore;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScheduledBackupsTest extends WithStore {

    private Instant now = Instant.parse("2020-01-01T03:00:00Z");
    private Path backups;
    private long diskBytes = 1 << 30;

    @BeforeEach
    void play() {
        backups = folder.resolve("backups");
        store.race(ash, "a,b", 2, null);
    }

    @Test
    void backsUpWhenDueEvenAcrossARestartAndKeepsTheNewest() throws IOException {
        Files.createDirectory(backups);
        Files.writeString(backups.resolve("scheduled-for-good.jsonl"), "mine");
        Files.writeString(backups.resolve(own("20990101-000000")), "made under a wrong clock");
        Files.setLastModifiedTime(Files.createFile(backups.resolve(".rollbook-1.part")), FileTime.fromMillis(0));

        for (int halfDays = 0; halfDays < 6; halfDays++) {
            daily().runIfDue(Meter.SILENT);
            now = now.plus(Duration.ofHours(12));
        }

        assertThat(names())
                .containsExactly(
                        own("20200102-030000"),
                        own("20200103-030000"),
                        own("20990101-000000"),
                        "scheduled-for-good.jsonl");
        assertThat(store.get(AdminLog.class).newest(null, 9))
                .extracting(AdminLog.Entry::outcome)
                .containsExactly("done: 1 game", "done: 1 game", "done: 1 game");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedAndTriedAgain() throws IOException {
        Files.writeString(backups, "in the way");
        ScheduledBackups schedule = daily();

        schedule.runIfDue(Meter.SILENT);

        assertThat(Language.EN.text(schedule.state().failure())).contains(backups.toString(), "Not a directory");
        assertThat(schedule.state().late()).isFalse();
        assertThat(store.add(ash, "1").number()).isEqualTo(2);
        now = now.plus(Duration.ofMinutes(61));
        assertThat(schedule.state().late()).isTrue();

        Files.delete(backups);
        schedule.runIfDue(Meter.SILENT);

        assertThat(schedule.state().failure()).isNull();
        assertThat(schedule.state().late()).isFalse();
        assertThat(schedule.state().last().takenAt()).isEqualTo(now);
    }

    @Test
    void aBackupThatDoesNotReadBackIsRemovedAndPushesNoOtherOut() {
        ScheduledBackups schedule = daily();
        schedule.runIfDue(Meter.SILENT);
        now = now.plus(Duration.ofDays(1));
        // Longer than the reader's buffer, so that the cut comes before the file's end is read.
        store.race(ash, "a,b", 500, null);

        schedule.runIfDue((done, total) -> cutTheDraft());

        assertThat(schedule.state().failure().code()).isEqualTo("schedule.unverified");
        assertThat(names()).containsExactly(own("20200101-030000"));
    }

    @Test
    void aFlawedGameIsBackedUpAndCounted() {
        store.sql("UPDATE events SET payload = 'junk' WHERE version = 4");
        ScheduledBackups schedule = daily();

        schedule.runIfDue(Meter.SILENT);

        assertThat(schedule.state().flaws()).isEqualTo(1);
        assertThat(names()).hasSize(1);
    }

    @Test
    void aPlanIsReadAsPeopleWriteIt() {
        Map.of("30m", 30, "6H", 360, "2 hours", 120, "daily", 1440, "1 week", 10_080)
                .forEach((typed, minutes) -> assertThat(BackupPlan.from(Map.of("ROLLBOOK_BACKUP_EVERY", typed)))
                        .hasValue(new BackupPlan(Duration.ofMinutes(minutes), 7, Path.of("backups"))));
        assertThat(BackupPlan.from(Map.of())).hasValue(new BackupPlan(Duration.ofDays(1), 7, Path.of("backups")));
        assertThat(BackupPlan.from(Map.of("ROLLBOOK_BACKUP_EVERY", " off "))).isEmpty();
        for (String unclear : List.of("6", "0h", "1 month", "-1d")) {
            assertThatThrownBy(() -> BackupPlan.from(Map.of("ROLLBOOK_BACKUP_EVERY", unclear)))
                    .hasMessageContaining("schedule.bad-interval");
        }
        assertThatThrownBy(() -> BackupPlan.from(Map.of("ROLLBOOK_BACKUP_EVERY", "1d", "ROLLBOOK_BACKUP_KEEP", "0")))
                .hasMessageContaining("schedule.bad-keep");
    }

    @Test
    void aNewStoreNeitherReplacesTheBackupsOfALostOneNorWaitsBecauseOfThem() {
        playDays(daily(), 2);
        List<String> good = names();
        try (TestStore next = TestStore.in(folder.resolve("next"))) {
            ScheduledBackups schedule = daily(next, 2);
            playDays(schedule, 3);
            assertThat(names()).as("an empty store is not backed up").isEqualTo(good);

            next.add(next.player("misty"), "1");
            playDays(schedule, 4);
        }

        assertThat(names()).hasSize(4).containsAll(good);
    }

    @Test
    void theOldestMakeRoomAndTheNewestIsNeverGivenUp() {
        ScheduledBackups schedule = daily(store, 7);
        playDays(schedule, 1);
        diskBytes = used() * 9 / 2;

        playDays(schedule, 6);
        assertThat(schedule.state().failure()).isNull();
        assertThat(names()).hasSizeBetween(2, 4).contains(own("20200107-030000"));
        assertThat(used()).isLessThanOrEqualTo(diskBytes);

        List<String> before = names();
        diskBytes = 0;
        playDays(schedule, 1);
        assertThat(schedule.state().failure().code()).isEqualTo("schedule.no-space");
        assertThat(names()).isEqualTo(before);
    }

    @Test
    void aServerWithNoSettingsBacksUpAtItsStart() {
        backups = store.settings().home().resolve("backups");
        try (WebServer server =
                WebServer.start(store.context(), WebSettings.from(Map.of(), WebSettings.LOOPBACK, 0, Language.EN))) {
            Waits.until(
                    "there is a backup",
                    () -> Files.exists(backups) && names().toString().contains("scheduled-"));
        }

        assertThat(shell.run("verify", "--file", backups.resolve(names().get(0)).toString())
                        .out())
                .startsWith("Verified: 1 game");
    }

    private void playDays(ScheduledBackups schedule, int days) {
        for (int day = 0; day < days; day++) {
            schedule.runIfDue(Meter.SILENT);
            now = now.plus(Duration.ofDays(1));
        }
    }

    private String own(String time) {
        return "scheduled-" + time + "-" + store.get(Backups.class).identity() + ".jsonl";
    }

    private long used() {
        return Stream.of(backups.toFile().listFiles()).mapToLong(File::length).sum();
    }

    private ScheduledBackups daily() {
        return daily(store, 2);
    }

    private ScheduledBackups daily(TestStore of, int keep) {
        InstantSource time = () -> now;
        return new ScheduledBackups(
                new BackupPlan(Duration.ofDays(1), keep, Path.of("backups")),
                folder,
                disk -> diskBytes - used(),
                of.get(Backups.class),
                of.get(AdminLog.class),
                time.withZone(ZoneOffset.UTC));
    }

    private void cutTheDraft() {
        for (String name : names()) {
            try {
                if (name.matches("\\.rollbook-.{36}\\.part")) {
                    Files.writeString(backups.resolve(name), "");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private List<String> names() {
        return Stream.of(backups.toFile().list()).sorted().toList();
    }
}

package dev.rollbook.proof.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Node;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ScheduledBackupIT {

    @Test
    void aServerReportsAFailedBackupPlaysOnAndLeavesOneThatRestores(@TempDir Path scratch) throws IOException {
        Path backups = Files.writeString(scratch.resolve("backups"), "in the way");
        String receipt;
        try (Node node = new Node(arguments -> {
            ProcessBuilder serve = Jar.in(scratch.resolve("home")).process(arguments);
            serve.environment().put("ROLLBOOK_BACKUP_EVERY", "1s");
            serve.environment().put("ROLLBOOK_BACKUP_DIR", backups.toString());
            return serve;
        })) {
            Http operator = node.http().as(node.signInPath().replaceFirst(".*token=(\\w+).*", "$1"));
            Http player = node.http()
                    .as(node.http().post("/api/v1/players", "{'name': 'ash'}").at("/token"));
            receipt = player.post("/api/v1/races", "{'names': 'pobi,woni', 'rounds': 3}")
                    .at("/receipt");
            node.process().await("the backup is late", () -> metrics(operator).contains("rollbook_backup_late 1.0"));
            assertThat(metrics(operator)).contains("rollbook_backup_failed 1.0");
            assertThat(operator.get("/admin/maintenance").body())
                    .contains("The latest backup failed", "Not a directory", "The backup is late");

            Files.delete(backups);

            node.process().await("a backup is made", () -> metrics(operator).contains("rollbook_backup_failed 0.0"));
            assertThat(operator.get("/admin/maintenance").body())
                    .contains("(scheduled-")
                    .doesNotContain("The latest backup failed");
        }

        String newest =
                Stream.of(backups.toFile().list()).max(String::compareTo).orElseThrow();
        Jar.in(scratch.resolve("elsewhere"))
                .pipe("restore --file '" + backups.resolve(newest) + "'", "verify 1 --receipt " + receipt)
                .succeeded();
    }

    /** Whole lines, since a metric's help text begins with its name and a 1 as well. */
    private static List<String> metrics(Http operator) {
        Waits.pause(100);
        return operator.get("/actuator/prometheus").body().lines().toList();
    }
}

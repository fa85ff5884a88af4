package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.LocalEntities;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.WithStore;
import jakarta.persistence.Table;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.support.JdbcUtils;

class RepositoriesTest extends WithStore {
    @Test
    void aRefusedWriteTakesItsRepositoryCallsWithIt() {
        assertThatThrownBy(() -> store.get(Store.class).change(tx -> {
                    Preferences.set(tx, "colour", "red");
                    assertThat(tx.sql().queryForList("SELECT choice FROM preferences", String.class))
                            .contains("red");
                    throw new Rejection("game.unknown", 1);
                }))
                .isInstanceOf(Rejection.class);

        assertThat(store.get(Preferences.class).get("colour")).isEmpty();
    }

    @Test
    void aBackupPagesThroughAKeyOfTwoColumns() {
        store.get(Store.class)
                .change(tx -> IntStream.range(0, 2100)
                        .forEach(key -> tx.sql()
                                .update(
                                        "INSERT INTO command_keys VALUES (?, ?, 'h', 1, 1)",
                                        new UUID(0, key % 2),
                                        "k" + key)));
        Path file = folder.resolve("backup.jsonl");

        store.get(Backups.class).backUp(file, false, Meter.SILENT);
        store.sql("DELETE FROM command_keys");
        store.get(Backups.class).restore(file, Meter.SILENT);

        assertThat(store.count("command_keys")).isEqualTo(2100);
    }

    /** A backup writes every column, and a restore refuses one that has no field. */
    @Test
    void aLocalEntityHasAFieldForEveryColumn() {
        for (Class<?> entity : LocalEntities.ALL) {
            String all = "SELECT * FROM " + entity.getAnnotation(Table.class).name();
            String[] columns = store.get(Store.class)
                    .read(tx -> tx.sql().queryForRowSet(all).getMetaData().getColumnNames());

            assertThat(Stream.of(columns).map(JdbcUtils::convertUnderscoreNameToPropertyName))
                    .isNotEmpty()
                    .isSubsetOf(Stream.of(entity.getDeclaredFields())
                            .map(Field::getName)
                            .toList());
        }
    }

    @Test
    void theAdminRecordKeepsWhatCameOfAnAction() {
        AdminLog log = store.get(AdminLog.class);

        log.perform(Actor.inShell(), "backup", "", () -> log.newest(null, 1).get(0), begun -> "was " + begun.outcome());
        assertThatThrownBy(() -> log.perform(
                        Actor.inShell(),
                        "export",
                        "#9",
                        () -> store.get(Games.class).record(9),
                        game -> "done"))
                .isInstanceOf(Rejection.class);

        assertThat(log.newest(null, 5))
                .extracting(AdminLog.Entry::outcome)
                .containsExactly("failed: game.unknown", "was null");
    }
}

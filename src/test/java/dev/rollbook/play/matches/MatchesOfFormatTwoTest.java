package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.table.Ending;
import dev.rollbook.play.table.Phase;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.WithTable;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The frozen store of format 2 has an open derby, in which the shell of 1.1.0 pledged a secret. */
@Tag("journal")
class MatchesOfFormatTwoTest extends WithTable {

    private long open;

    @BeforeEach
    void restore() {
        shell.run("restore", "--file", "src/test/resources/saves/format-2/backup.jsonl")
                .succeeded();
        List<Long> derbies = store.get(Store.class)
                .read(tx -> tx.sql().queryForList("SELECT id FROM games WHERE type = 'derby' ORDER BY id", Long.class));
        open = derbies.get(derbies.size() - 1);
    }

    @Test
    void anOpenMatchIsJoinedAndEndsWithoutTheSecretThatTheShellKept() {
        table.join(store.player("gary"), open, null);
        shell.run("match", "close", "" + open, "--operator").succeeded();
        assertThat(table.match(open).phase()).isEqualTo(Phase.REVEALING);

        run(Duration.ofSeconds(64));

        assertThat(table.match(open).ending()).isEqualTo(Ending.PLAYED);
        assertThat(shell.run("verify", "" + open).out()).startsWith("The operator could have chosen this result.");
    }

    @Test
    void aBanCancelsIt() {
        shell.run("player", "ban", "misty").succeeded();

        assertThat(table.match(open).ending()).isEqualTo(Ending.CANCELLED);
    }
}

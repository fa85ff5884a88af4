package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.games.race.RaceBot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.ForwardingBackend;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.ClassPathResource;

/** {@code -Drollbook.cuts} is the number of cuts of each kind, and {@code -Drollbook.seed} chooses them. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its files have no keys, and a locked one cannot be read")
class PowerCutTest {
    private static final int CUTS = Integer.getInteger("rollbook.cuts", 8);

    PowerCuts cuts;
    String test;

    @BeforeEach
    void record(@TempDir Path scratch, TestInfo info) throws IOException {
        cuts = new PowerCuts(scratch, Long.getLong("rollbook.seed", 1));
        test = info.getDisplayName();
    }

    @AfterEach
    void stopRecording() {
        cuts.close();
    }

    @Test
    void aYoungFileThatIsClosedAndOpenedAgain() {
        for (int run = 0; run < 2; run++) {
            try (TestStore store = open()) {
                play(store, 4);
            }
        }
        survivesTheCuts();
    }

    @Test
    void aFileThatReusesItsSpace() {
        try (TestStore store = open()) {
            play(store, 25);
            cuts.forgetMoments();
            play(store, 10);
            assertThat(cuts.sawSpaceReused()).isTrue();
            survivesTheCuts();
        }
    }

    @Test
    void aWriteThatH2FlushesBeforeItsCommit() {
        try (TestStore store = open()) {
            play(store, 3);
            cuts.forgetMoments();
            store.get(Store.class).change(tx -> {
                for (int step = 0; step < 6; step++) {
                    tx.sql().update("UPDATE commands SET hash = 'half ' || hash");
                    tx.sql().execute("CHECKPOINT");
                }
                tx.sql().update("UPDATE commands SET hash = REPLACE(hash, 'half ', '')");
            });
            play(store, 2);
            survivesTheCuts();
        }
    }

    @Test
    @Tag("slow")
    void aFileThatShrinksWhenIdle() {
        File file = cuts.home().resolve("rollbook.mv.db").toFile();
        try (TestStore store = open()) {
            store.get(Store.class).scan(tx -> {
                Journal.latestNumber(tx);
                while (file.length() < 6 << 20) {
                    play(store, 1);
                    cuts.forgetMoments();
                }
                return true;
            });
            Waits.until("the file shrinks", () -> file.length() < 2 << 20);
            survivesTheCuts();
        }
    }

    @Test
    @Tag("slow")
    void theHarnessCatchesACommitThatIsNotSynced() {
        Backend unsynced = new ForwardingBackend(new H2Backend(cuts.home())) {
            @Override
            public void sync(Connection connection) {
                // The commit is written, and no more.
            }
        };
        try (TestStore store = new TestStore(TestStore.h2(cuts.home()), unsynced)) {
            store.player("powered");
            cuts.forgetMoments();
            play(store, 4);
            assertThatThrownBy(() -> cuts.check(100)).hasMessageContaining("shown and then lost");
        }
    }

    @Test
    void aCompaction() {
        try (TestStore store = open()) {
            store.get(Simulator.class).run(new RaceBot(3, 5), 60, Seed.chosenOrRandom("cuts"), Meter.SILENT);
            cuts.shown(PowerCuts.receipts(store));
            play(store, 10);
            cuts.forgetMoments();
        }
        assertThat(cuts.sawADraft()).isTrue();
        try (TestStore store = open()) {
            play(store, 2);
        }
        survivesTheCuts();
    }

    @Test
    void aMigration() throws IOException {
        try (InputStream saved =
                new GZIPInputStream(new ClassPathResource("saves/format-2/rollbook.mv.db.gz").getInputStream())) {
            Files.copy(saved, cuts.home().resolve("rollbook.mv.db"));
        }
        cuts.shown(Pattern.compile("\"receipt\":\"(\\w{64})\"")
                .matcher(new ClassPathResource("saves/format-2/backup.jsonl").getContentAsString(UTF_8))
                .results()
                .map(receipt -> receipt.group(1))
                .toList());
        try (TestStore store = open()) {
            play(store, 1);
            assertThat(cuts.sawADraft()).isTrue();
            survivesTheCuts();
        }
    }

    private void survivesTheCuts() {
        System.out.println(test + ": " + cuts.check(CUTS) + " cuts, nothing lost");
    }

    private TestStore open() {
        return TestStore.with(TestStore.h2(cuts.home()));
    }

    private void play(TestStore store, int races) {
        Player player = store.player("powered");
        for (int race = 0; race < races; race++) {
            var begun = store.steppedRace(player, "a,b,c", 3, null);
            cuts.shown(begun);
            cuts.shown(store.advance(player, begun.number(), 1));
        }
    }
}

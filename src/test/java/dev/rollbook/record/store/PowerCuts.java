package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.RecordedDisk.Change;
import dev.rollbook.record.store.RecordedDisk.Image;
import dev.rollbook.testing.ForwardingBackend;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/**
 * The power-cut harness. It notes the data folder just before each sync of a real store, and then opens folders made of
 * everything that was synced and some of what was not.
 */
final class PowerCuts implements AutoCloseable {
    private static final String DATABASE = "rollbook.mv.db";
    private static final String DRAFT = "rollbook-draft.mv.db";
    private static final String LOCK = "rollbook.lock";
    private static final int SUBSETS = 4;

    /** {@code shown} are the receipts that had been acknowledged. */
    private record Moment(
            @Nullable Image database, @Nullable Image draft, byte[] note, List<String> shown) {
        /** The file that is being written. */
        Image written() {
            return draft != null ? draft : database;
        }
    }

    /** The lock's note is never synced, so a cut may lose it. */
    private record Cut(int number, Moment moment, List<Change> arrived, boolean keepsNote) {}

    private final Path home;
    private final Path afterCut;
    private final Random random;
    private final RecordedDisk disk;
    private final List<Moment> moments = new ArrayList<>();
    private final List<String> shown = new ArrayList<>();

    PowerCuts(Path scratch, long seed) throws IOException {
        home = Files.createDirectories(scratch.resolve("played"));
        afterCut = scratch.resolve("after-cut");
        random = new Random(seed);
        disk = new RecordedDisk(home, this::note);
    }

    Path home() {
        return home;
    }

    synchronized void shown(Game<?, ?, ?> game) {
        shown.add(game.stored().receipt());
    }

    synchronized void shown(List<String> receipts) {
        shown.addAll(receipts);
    }

    synchronized void forgetMoments() {
        moments.clear();
    }

    synchronized boolean sawSpaceReused() {
        return moments.stream().anyMatch(moment -> moment.written().reusesSpace());
    }

    synchronized boolean sawADraft() {
        return moments.stream().anyMatch(moment -> moment.draft != null && moment.database != null);
    }

    /** Opens a seeded choice of at most so many cuts, and says how many. Each has to hold all that was shown by then. */
    int check(int most) {
        List<Cut> cuts = new ArrayList<>();
        for (Moment moment : momentsUntilNow()) {
            arrivals(moment.written().unsynced())
                    .forEach(arrived -> cuts.add(new Cut(cuts.size(), moment, arrived, random.nextBoolean())));
        }
        Collections.shuffle(cuts, random);
        List<Cut> chosen = cuts.subList(0, Math.min(most, cuts.size()));
        try (TestStore store = new TestStore(TestStore.h2(afterCut), new Reopening(new H2Backend(afterCut)))) {
            for (Cut cut : chosen) {
                try {
                    // The follower must not open the folder while it is half laid.
                    synchronized (store.get(Store.class)) {
                        store.get(Store.class).setAside();
                        lay(cut);
                    }
                    check(store, cut.moment.shown);
                } catch (IOException | RuntimeException | AssertionError e) {
                    throw new AssertionError("Cut " + cut.number + " was not survived: " + e.getMessage(), e);
                }
            }
        }
        return chosen.size();
    }

    @Override
    public void close() {
        disk.close();
    }

    /** None, all, each block alone, all but each block, and seeded subsets. */
    private List<List<Change>> arrivals(List<Change> unsynced) {
        List<List<Change>> arrivals = new ArrayList<>(List.of(List.of(), unsynced));
        for (int block = 0; block < unsynced.size(); block++) {
            List<Change> others = new ArrayList<>(unsynced);
            arrivals.add(List.of(others.remove(block)));
            arrivals.add(others);
        }
        IntStream.range(0, SUBSETS)
                .forEach(subset -> arrivals.add(
                        unsynced.stream().filter(change -> random.nextBoolean()).toList()));
        return arrivals.stream().distinct().toList();
    }

    /** The store also has to take a move, and to open again after a stop that leaves the file as it is. */
    private static void check(TestStore store, List<String> shown) {
        assertThat(receipts(store)).as("shown and then lost").containsAll(shown);
        Player player = store.player("after the cut");
        String next = store.race(player, "a,b", 1, null).stored().receipt();
        store.get(Store.class).setAside();
        assertThat(receipts(store)).containsAll(shown).contains(next);
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    static List<String> receipts(TestStore store) {
        return store.get(Store.class).read(tx -> tx.sql().queryForList("SELECT hash FROM commands", String.class));
    }

    private void lay(Cut cut) throws IOException {
        FileSystemUtils.deleteRecursively(afterCut);
        Files.createDirectories(afterCut);
        Moment moment = cut.moment;
        if (moment.draft != null) {
            Files.write(afterCut.resolve(DRAFT), moment.draft.with(cut.arrived));
        }
        if (moment.database != null) {
            Files.write(
                    afterCut.resolve(DATABASE), moment.database.with(moment.draft == null ? cut.arrived : List.of()));
        }
        Files.write(afterCut.resolve(LOCK), cut.keepsNote ? moment.note : new byte[0]);
    }

    /** The follower may be syncing, and takes the two locks in this order. */
    private List<Moment> momentsUntilNow() {
        synchronized (disk) {
            note();
            return List.copyOf(moments);
        }
    }

    private synchronized void note() {
        try {
            moments.add(new Moment(
                    imageOf(DATABASE), imageOf(DRAFT), Files.readAllBytes(home.resolve(LOCK)), List.copyOf(shown)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable Image imageOf(String name) {
        return Files.exists(home.resolve(name)) ? disk.imageOf(home.resolve(name)) : null;
    }

    /** Lets one application open many folders: asked to set its database aside, it only closes it, uncompacted. */
    private static final class Reopening extends ForwardingBackend {
        private final H2Backend real;

        Reopening(H2Backend real) {
            super(real);
            this.real = real;
        }

        @Override
        public void disconnect() {
            try (Connection connection = DriverManager.getConnection(
                            real.url() + H2Backend.SETTINGS + ";IFEXISTS=TRUE", H2File.OWNER, "");
                    Statement statement = connection.createStatement()) {
                statement.execute("SHUTDOWN");
            } catch (SQLException damaged) {
                // The check reports it.
            }
            super.disconnect();
        }

        @Override
        public Path setAside() {
            close();
            return Path.of("");
        }
    }
}

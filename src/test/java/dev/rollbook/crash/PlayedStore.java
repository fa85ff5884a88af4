package dev.rollbook.crash;

import dev.rollbook.members.TestTokens;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Scratch;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A store that the kills of play go on with, one after another, and all that its players have been shown. */
record PlayedStore(Path home, List<String> tokens, Shown shown) {

    /** Long enough for the file to reuse its space. A young file hides the faults of that. */
    private static final Duration OLD = Duration.ofSeconds(5);

    private static CompletableFuture<PlayedStore> old;

    /** Written in the background from the first call on. */
    static synchronized CompletableFuture<PlayedStore> old() {
        if (old == null) {
            old = CompletableFuture.supplyAsync(
                    () -> writtenFor(OLD, 1000, Scratch.emptied("old")), work -> new Thread(work).start());
        }
        return old;
    }

    /** Adds the races at once, and then plays steadily for that long. */
    static PlayedStore writtenFor(Duration time, int races, Path home) {
        try (TestStore store = Folders.openUntidily(home)) {
            List<String> tokens = Stream.of("ash", "misty", "brock", "웅이")
                    .map(name -> TestTokens.register(store, name).issued().secret())
                    .toList();
            Folders.fill(store, races, "played");
            Shown shown = new Shown();
            Player ash = store.player("ash");
            for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; Waits.pause(200)) {
                var race = store.race(ash, "a,b", 3, null);
                shown.add(race.number(), race.stored().receipt());
            }
            return new PlayedStore(home, tokens, shown);
        }
    }
}

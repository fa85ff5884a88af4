package dev.rollbook.crash;

import dev.rollbook.crash.KillHarness.Work;
import dev.rollbook.testing.Unpacked;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs last, so that the store grows old during the other tests. {@code -Drollbook.kills} sets the number of kills. */
@Tag("kills")
@DisabledOnOs(OS.WINDOWS)
@Order(Integer.MAX_VALUE)
class KillIT {

    /** Each kind of work once, and then play, which gets half of a long run. */
    private static final List<Work> ROUND = List.of(
            Work.PLAY, Work.REBUILD, Work.IMPORT, Work.RESTORE, Work.COMPACTION, Work.PLAY, Work.PLAY, Work.PLAY);

    @TempDir
    Path scratch;

    @Test
    void killsLoseNothingThatWasShownAndLeaveNothingHalfStored() {
        long seed = Long.getLong("rollbook.seed", 1);
        int kills = Integer.getInteger("rollbook.kills", Work.values().length);
        CompletableFuture<PlayedStore> ageing = PlayedStore.old();
        KillHarness harness = new KillHarness(Unpacked.jar()::process, ageing.join(), scratch, seed);
        Map<String, Integer> landings = new TreeMap<>();

        for (int kill = 1; kill <= kills; kill++) {
            Work work = ROUND.get((kill - 1) % ROUND.size());
            try {
                String landing = work + " " + harness.kill(work);
                landings.merge(landing, 1, Integer::sum);
                System.out.println("Kill " + kill + ": " + landing);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Kill " + kill + ", of " + work + ", with -Drollbook.seed=" + seed, e);
            }
        }

        landings.forEach((landing, count) -> System.out.printf("%4d %s%n", count, landing));
        System.out.println(kills + " kills, " + ageing.join().shown().count() + " commands shown, none lost");
    }
}

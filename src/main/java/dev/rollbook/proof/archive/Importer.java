package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Adds the games of an exported file to the store: all of them, or none. */
@Component
public final class Importer {

    /** A player who came in under another name, because someone else here has theirs. */
    public record Renaming(String from, String to) {}

    /** The number that a game has where it was exported, and its number here. */
    public record Renumbering(long from, long to, UUID id) {}

    /** A game that was added or extended and can be resumed. */
    public record Unfinished(long game, String player) {}

    /**
     * What an import did. The added games have the numbers from {@code firstGame} on.
     *
     * @param unfinished the first few games that can be resumed
     * @param numbers every game of the file, if the file gives their numbers
     */
    public record Result(
            long added,
            long extended,
            long skipped,
            @Nullable Long firstGame,
            List<Renaming> renamed,
            List<Unfinished> unfinished,
            List<Renumbering> numbers) {}

    private final Store store;
    private final FileVerifier verifier;
    private final Replayer replayer;
    private final Follower follower;
    private final Projector projector;
    private final Totals totals;

    Importer(
            Store store,
            FileVerifier verifier,
            Replayer replayer,
            Follower follower,
            Projector projector,
            Totals totals) {
        this.store = store;
        this.verifier = verifier;
        this.replayer = replayer;
        this.follower = follower;
        this.projector = projector;
        this.totals = totals;
    }

    public Result importFrom(Path file, Meter meter) {
        Report audit =
                verifier.verify(file, null, meter.firstHalf(), Kind.EXPORT).report();
        if (!audit.passed()) {
            throw new AuditFailure(audit.flaws().get(0));
        }
        // Else a reader would have to wait for the import, to catch up.
        follower.catchUp();
        Result result = store.writeInBulk(
                tx -> new ImportTransaction(tx, replayer, projector, totals).read(file, meter.secondHalf()));
        follower.catchUp();
        return result;
    }
}

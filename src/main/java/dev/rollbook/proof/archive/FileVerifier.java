package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Receipt;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.StoredGame;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Audits an export or a backup. It opens no store. */
@Component
public final class FileVerifier {

    /** The game that holds the receipt that was asked for, and the latest receipt of that game. */
    public record Holder(UUID id, long line, String receipt) {}

    public record Result(Report report, @Nullable Holder holder) {}

    private final Replayer replayer;

    FileVerifier(Replayer replayer) {
        this.replayer = replayer;
    }

    /** Audits every game in the file. With a receipt, one of them also has to hold it. */
    public Result verify(Path file, @Nullable Receipt receipt, Meter meter) {
        return verify(file, receipt, meter, Kind.values());
    }

    Result verify(Path file, @Nullable Receipt receipt, Meter meter, Kind... accepted) {
        CitedInFile cited = new CitedInFile(replayer);
        Report report = Report.EMPTY;
        Holder holder = null;
        try (ArchiveReader reader = new ArchiveReader(file, meter, accepted)) {
            for (FiledGame game : reader) {
                StoredGame stored = game.stored();
                Replay replay = replayer.replay(stored);
                report = report.plus(Report.of(replay, game.flaw(replay)));
                cited.add(game, replay);
                if (receipt != null && receipt.isIn(stored)) {
                    holder = new Holder(stored.header().id(), game.line(), stored.receipt());
                }
            }
            report = report.plus(reader.numbering()).plus(cited.check(file, true));
        } catch (AuditFailure e) {
            return new Result(withFlawOfFile(report, e.flaw()), holder);
        }
        return new Result(
                receipt == null || holder != null ? report : report.plus(Report.of(receipt.notFound())), holder);
    }

    /** An edited game breaks the checksum too, which adds nothing to what is already known. */
    static Report withFlawOfFile(Report games, Flaw flaw) {
        boolean explained = !games.passed() && flaw.finding().reason().code().equals("file.checksum");
        return explained ? games : games.plus(Report.of(flaw));
    }
}

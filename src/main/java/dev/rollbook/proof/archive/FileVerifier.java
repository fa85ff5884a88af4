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
import java.util.List;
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
        Audit audit = new Audit(receipt);
        Report report = audit.of(file, List.of(Kind.EXPORT, Kind.BACKUP), meter);
        return new Result(report, audit.holder);
    }

    Report verifyExport(Path file, Meter meter) {
        return new Audit(null).of(file, List.of(Kind.EXPORT), meter);
    }

    /** An edited game breaks the checksum too, which adds nothing to what is already known. */
    static Report withFlawOfFile(Report games, Flaw flaw) {
        boolean explained = !games.passed() && flaw.finding().reason().code().equals("file.checksum");
        return explained ? games : games.plus(Report.of(flaw));
    }

    private final class Audit implements ArchiveReader.Visitor {

        private final @Nullable Receipt receipt;
        private final NumberCheck numbers = new NumberCheck();
        private final CitedInFile cited = new CitedInFile(replayer);
        private Report report = Report.EMPTY;
        private @Nullable Holder holder;

        Audit(@Nullable Receipt receipt) {
            this.receipt = receipt;
        }

        Report of(Path file, List<Kind> kinds, Meter meter) {
            try {
                if (ArchiveReader.read(file, kinds, meter, this) == Kind.BACKUP) {
                    report = report.plus(numbers.report());
                }
                report = report.plus(cited.check(file, true));
            } catch (AuditFailure e) {
                return withFlawOfFile(report, e.flaw());
            }
            return receipt == null || holder != null ? report : report.plus(Report.of(receipt.notFound()));
        }

        @Override
        public void game(FiledGame game) {
            StoredGame stored = game.stored();
            numbers.game(stored.number());
            Replay replay = replayer.replay(stored);
            report = report.plus(Report.of(replay, game.flaw(replay)));
            cited.add(game, replay);
            if (receipt != null && receipt.isIn(stored)) {
                holder = new Holder(stored.header().id(), game.line(), stored.receipt());
            }
        }

        @Override
        public void row(Line.RowLine row, long line) {
            numbers.row(LocalTables.read(row, line));
        }
    }
}

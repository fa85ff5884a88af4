package dev.rollbook.archive;

import dev.rollbook.audit.AuditFailure;
import dev.rollbook.audit.Receipt;
import dev.rollbook.audit.Replayer;
import dev.rollbook.audit.Report;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Meter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Audits an exported file. It opens no store. */
@Component
public final class FileVerifier {

    private final Replayer replayer;

    FileVerifier(Replayer replayer) {
        this.replayer = replayer;
    }

    /** Audits every game in the file. With a receipt, one of them also has to hold it. */
    public Report verify(Path file, @Nullable Receipt receipt, Meter meter) {
        Audit audit = new Audit(receipt);
        try {
            ArchiveReader.read(file, Kind.EXPORT, meter, audit);
        } catch (AuditFailure e) {
            // An edited game breaks the checksum too, which adds nothing to what is already known.
            boolean explained = !audit.report.passed() && e.reason().code().equals("file.checksum");
            return explained ? audit.report : audit.report.plus(Report.of(e.flaw()));
        }
        return receipt == null || audit.holdsReceipt ? audit.report : audit.report.plus(Report.of(receipt.notFound()));
    }

    private final class Audit implements ArchiveReader.Visitor {

        private final @Nullable Receipt receipt;
        private Report report = Report.EMPTY;
        private boolean holdsReceipt;

        Audit(@Nullable Receipt receipt) {
            this.receipt = receipt;
        }

        @Override
        public void game(FiledGame game) {
            StoredGame stored = game.stored();
            report = report.plus(Report.of(stored.version(), game.flaw(replayer.replay(stored))));
            holdsReceipt |= receipt != null && receipt.isIn(stored);
        }
    }
}

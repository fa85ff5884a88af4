package dev.rollbook.proof.archive;

import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.StoredGame;

/** Audits the games of a backup as it is written or read, and names the flawed ones by their numbers. */
final class BackupAudit implements ArchiveReader.Visitor {

    private final Replayer replayer;
    private final NumberCheck numbers = new NumberCheck();
    private Report report = Report.EMPTY;

    BackupAudit(Replayer replayer) {
        this.replayer = replayer;
    }

    void add(StoredGame game) {
        numbers.game(game.number());
        report = report.plus(Report.of(replayer.replay(game)));
    }

    void addRow(Object entity) {
        numbers.row(entity);
    }

    Report report() {
        return report.plus(numbers.report());
    }

    @Override
    public void game(FiledGame game) {
        add(game.stored());
    }

    @Override
    public void row(Line.RowLine row, long line) {
        numbers.row(LocalTables.read(row, line));
    }
}

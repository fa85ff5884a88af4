package dev.rollbook.proof.archive;

import dev.rollbook.members.AdminLog;
import dev.rollbook.proof.audit.Report;

/** A report as the admin record keeps it. */
public final class Outcomes {
    private Outcomes() {}

    public static String of(Report report) {
        String games = AdminLog.DONE + ": " + report.games() + (report.games() == 1 ? " game" : " games");
        return report.passed() ? games : games + ", " + report.failed() + " flawed";
    }
}

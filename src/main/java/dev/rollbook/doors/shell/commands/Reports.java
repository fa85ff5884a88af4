package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.engine.Lists;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Report;
import java.util.List;

/** Shows the outcome of an audit. */
@PerTerminal
final class Reports {

    private final Console console;
    private final Explanations explanations;

    Reports(Console console, Explanations explanations) {
        this.console = console;
        this.explanations = explanations;
    }

    ReportView view(Report report) {
        return ReportView.of(report, explanations, console.language());
    }

    /** Names each flaw as an error, which makes the exit code 4. */
    void fail(Report report) {
        report.flaws().forEach(flaw -> console.fail(ExitCode.VERIFICATION_FAILED, wording(flaw)));
        noteTheRest(report);
    }

    /** Names each flaw, for a command that did its work all the same. */
    void warn(Report report, String key) {
        report.flaws().forEach(flaw -> console.notice(key, wording(flaw)));
        noteTheRest(report);
    }

    /** The lines, after any warning that someone could have chosen the result. */
    List<String> withLead(Report report, List<String> lines) {
        return Lists.join(report.lead().map(console.language()::text).stream().toList(), lines);
    }

    /** Says who chose the seeds. */
    void noteSeeds(Report report) {
        report.seeds().forEach(console::notice);
    }

    /** A verdict that is saved to a file must not lose the warning that someone could know its dice. */
    List<String> withSeeds(Report report, List<String> verdict) {
        return report.isAllDrawn() ? verdict : Lists.join(verdict, view(report).seeds());
    }

    private void noteTheRest(Report report) {
        if (report.failed() > report.flaws().size()) {
            console.notice("verify.more", report.failed() - report.flaws().size());
        }
    }

    private String wording(Flaw flaw) {
        return explanations.of(console.language(), flaw);
    }
}

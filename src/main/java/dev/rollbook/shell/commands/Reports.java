package dev.rollbook.shell.commands;

import dev.rollbook.audit.Flaw;
import dev.rollbook.audit.Report;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.ExitCode;
import dev.rollbook.text.Explanations;
import dev.rollbook.views.ReportView;
import org.springframework.stereotype.Component;

/** Shows the outcome of an audit. */
@Component
final class Reports {

    private final Console console;
    private final Explanations explanations;

    Reports(Console console, Explanations explanations) {
        this.console = console;
        this.explanations = explanations;
    }

    ReportView view(Report report) {
        return ReportView.of(report, this::wording);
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

    private void noteTheRest(Report report) {
        if (report.failed() > report.flaws().size()) {
            console.notice("verify.more", report.failed() - report.flaws().size());
        }
    }

    private String wording(Flaw flaw) {
        return explanations.of(console.language(), flaw);
    }
}

package dev.rollbook.views;

import dev.rollbook.audit.Flaw;
import dev.rollbook.audit.Report;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The outcome of an audit. {@code verdict} is verified, altered, incomplete or unverifiable. */
public record ReportView(String verdict, long games, long events, long failed, List<FlawView> flaws) {

    public record FlawView(
            String verdict,
            String code,
            @Nullable Long game,
            @Nullable UUID id,
            @Nullable Long line,
            String message) {}

    public static ReportView of(Report report, Function<Flaw, String> wording) {
        List<FlawView> flaws = report.flaws().stream()
                .map(flaw -> new FlawView(
                        flaw.finding().verdict().id(),
                        flaw.finding().reason().code(),
                        flaw.game(),
                        flaw.id(),
                        flaw.line(),
                        wording.apply(flaw)))
                .toList();
        return new ReportView(report.verdict().id(), report.games(), report.events(), report.failed(), flaws);
    }
}

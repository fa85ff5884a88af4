package dev.rollbook.views;

import dev.rollbook.audit.Report;
import dev.rollbook.text.Explanations;
import dev.rollbook.text.Language;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The outcome of an audit. {@code verdict} is verified, altered, incomplete or unverifiable. {@code seeds} says who chose the seeds. */
public record ReportView(
        String verdict,
        long games,
        long events,
        long failed,
        List<FlawView> flaws,
        Map<String, Long> origins,
        List<String> seeds) {

    public record FlawView(
            String verdict,
            String code,
            @Nullable Long game,
            @Nullable UUID id,
            @Nullable Long line,
            String message) {}

    public static ReportView of(Report report, Explanations explanations, Language language) {
        List<FlawView> flaws = report.flaws().stream()
                .map(flaw -> new FlawView(
                        flaw.finding().verdict().id(),
                        flaw.finding().reason().code(),
                        flaw.game(),
                        flaw.id(),
                        flaw.line(),
                        explanations.of(language, flaw)))
                .toList();
        return new ReportView(
                report.verdict().id(),
                report.games(),
                report.events(),
                report.failed(),
                flaws,
                report.origins(),
                report.seeds().stream().map(language::text).toList());
    }
}

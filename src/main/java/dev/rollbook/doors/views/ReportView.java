package dev.rollbook.doors.views;

import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.proof.audit.Report;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of an audit.
 *
 * @param verdict verified, altered, incomplete or unverifiable
 * @param lead who could have chosen the result, which is to be shown first
 * @param steerable how many of the games are matches whose result the operator could have chosen
 * @param seeds who chose the seeds
 */
public record ReportView(
        String verdict,
        @Nullable String lead,
        long steerable,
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
                report.lead().map(language::text).orElse(null),
                report.steerable(),
                report.games(),
                report.events(),
                report.failed(),
                flaws,
                report.origins(),
                report.seeds().stream().map(language::text).toList());
    }
}

package dev.rollbook.games.draw;

import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawTerms;
import dev.rollbook.games.draw.rules.PublicNumbers;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A draw as its journal alone tells it, which is without names.
 *
 * @param numbers null if drand decides
 * @param drawAt once it is sealed for drand, the time of its round
 * @param entrants how many are in
 * @param picks entrants' numbers: one for each prize, and then the alternates
 */
public record DrawSummary(
        String phase,
        String title,
        List<String> prizes,
        int alternates,
        String rule,
        @Nullable PublicNumbers numbers,
        boolean byLink,
        @Nullable Instant closesAt,
        @Nullable Instant drawAt,
        @Nullable String source,
        @Nullable String code,
        @Nullable String value,
        List<Integer> picks,
        int entrants,
        long tickets) {

    static DrawSummary of(Draw draw) {
        DrawTerms terms = draw.terms();
        DrawEvent.Sealed seal = draw.seal();
        DrawEvent.Drawn result = draw.result();
        return new DrawSummary(
                draw.phase().id(),
                terms.title(),
                terms.prizes(),
                terms.alternates(),
                terms.rule(),
                terms.numbers(),
                terms.byLink(),
                DrawTimes.closesAt(draw).orElse(null),
                DrawTimes.drawAt(draw).orElse(null),
                seal == null ? null : seal.source(),
                seal == null ? null : seal.code(),
                result == null ? null : result.value(),
                draw.picks(),
                draw.entrants().count(),
                draw.entrants().tickets());
    }
}

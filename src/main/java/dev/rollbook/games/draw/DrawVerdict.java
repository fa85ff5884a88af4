package dev.rollbook.games.draw;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.games.draw.rules.Quicknet;
import dev.rollbook.proof.audit.AnnouncedGame;
import dev.rollbook.proof.audit.AnnouncedGame.Comparison;
import dev.rollbook.proof.audit.Announcement;
import dev.rollbook.record.journal.KeptName;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What may be claimed of a draw whose record is sound. Times come from the hashed round alone. */
record DrawVerdict(Draw draw) implements AnnouncedGame {

    record Proved(
            @JsonUnwrapped DrawSummary summary,
            @JsonUnwrapped Outcome result) {}

    @Override
    public Reason lead() {
        DrawEvent.Sealed seal = draw.seal();
        PublicNumbers numbers = draw.terms().numbers();
        if (seal == null) {
            return Reason.of("draw.lead." + draw.phase().id());
        }
        if (numbers != null) {
            return Reason.of("draw.lead.numbers", seal.code(), numbers.description());
        }
        return Reason.of(
                "draw.lead.drand", seal.code(), shownTime(), draw.round().orElseThrow());
    }

    @Override
    public Comparison compare(Announcement announcement, List<KeptName> names, Words words) {
        DrawEvent.Sealed seal = draw.seal();
        String code = announcement.code();
        if (code != null && (seal == null || !seal.code().equals(code))) {
            return seal == null
                    ? Comparison.failed("draw.audit.no-code")
                    : Comparison.failed("draw.audit.code", seal.code());
        }
        Instant postedAt = announcement.postedAt();
        if (postedAt != null && !postedAt.isBefore(time())) {
            return Comparison.failed("draw.audit.late", DrawTimes.shown(postedAt, ZoneOffset.UTC), shownTime());
        }
        String typed = announcement.value();
        DrawEvent.Drawn result = draw.result();
        if (typed != null && result != null && !result.value().equals(draw.valueOf(typed))) {
            return Comparison.failed("draw.audit.value", result.value());
        }
        Draw finished = typed == null || result != null
                ? draw
                : DrawRules.V1.evolve(draw, DrawRules.drawn(draw, draw.valueOf(typed)));
        return proved(finished, names, notes(announcement).map(words::text).toList(), words);
    }

    /** Says what was compared, and what was not. */
    private Stream<String> notes(Announcement given) {
        if (draw.seal() == null) {
            return Stream.empty();
        }
        String code = given.code() == null ? "no-code" : given.postedAt() == null ? "code" : "code-in-time";
        String value = given.value() == null ? "waiting" : "finished";
        if (draw.result() != null) {
            value = given.value() != null ? "value" : draw.round().isPresent() ? "signed" : "word";
        }
        return Stream.of(code, value).map(note -> "draw.verdict." + note);
    }

    private static Comparison proved(Draw draw, List<KeptName> kept, List<String> notes, Words words) {
        List<Entrant> picks = draw.picks().stream().map(draw.entrants()::get).toList();
        Set<String> named = kept.stream()
                .filter(name -> !name.isForgotten() && !name.isEdited())
                .map(KeptName::entry)
                .collect(toSet());
        Outcome result = Outcome.of(draw, EntrantView.of(picks, kept), named);

        List<String> lines = new ArrayList<>(notes);
        lines.add(DrawTexts.situation(words, draw));
        if (result.forgotten() > 0) {
            lines.add(words.text("draw.verdict.forgotten", result.forgotten(), result.forgottenTickets()));
        }
        lines.addAll(result.lines(words, draw));
        return new Comparison(null, lines, new Proved(DrawSummary.of(draw), result));
    }

    private Instant time() {
        return Quicknet.timeOf(draw.round().orElseThrow(() -> new Rejection("draw.audit.no-time")));
    }

    private String shownTime() {
        return DrawTimes.shown(time(), ZoneOffset.UTC);
    }
}

package dev.rollbook.games.draw;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The words for a draw that the shell, the API and a verdict share. */
public final class DrawTexts {

    private DrawTexts() {}

    public static String situation(Words words, Draw draw) {
        return words.text(
                "draw.situation",
                draw.terms().title(),
                words.text("draw.phase." + draw.phase().id()),
                draw.entrants().count(),
                draw.entrants().tickets());
    }

    /** Such as "Ann (no. 12)". */
    public static String entrant(Words words, int number, @Nullable String name) {
        return words.text("draw.entrant", name == null ? words.text("draw.forgotten") : name, number);
    }

    /** The prize, or such as "Alternate 1". */
    public static String placeOfPick(Words words, Draw draw, int index) {
        return draw.prizeOfPick(index)
                .orElseGet(() -> words.text(
                        "draw.alternate", index + 1 - draw.terms().prizes().size()));
    }

    /** The value, and a line for each pick. {@code entrant} words an entrant's number. */
    static List<String> picks(Words words, Draw draw, DrawEvent.Drawn drawn, IntFunction<String> entrant) {
        List<String> lines = new ArrayList<>(List.of(words.text("draw.told.value", drawn.value())));
        for (int at = 0; at < drawn.picks().size(); at++) {
            lines.add(words.text(
                    "draw.pick",
                    placeOfPick(words, draw, at),
                    entrant.apply(drawn.picks().get(at))));
        }
        return lines;
    }

    /** What the organiser posts where the entrants will look. */
    static List<String> announcement(Words words, DrawSummary draw, ZoneId zone, @Nullable String url) {
        List<String> lines = new ArrayList<>(List.of(
                words.text("draw.announce.title", draw.title()),
                words.text(
                        "draw.announce.counts",
                        draw.entrants(),
                        draw.tickets(),
                        draw.prizes().size(),
                        draw.alternates()),
                words.text("draw.announce.code", requireNonNull(draw.code())),
                words.text("draw.announce.source", requireNonNull(draw.source()))));
        Instant time = draw.drawAt();
        if (time != null) {
            lines.add(words.text("draw.announce.time", DrawTimes.shown(time, zone)));
        }
        if (!draw.rule().isEmpty()) {
            lines.add(words.text("draw.announce.rule", draw.rule()));
        }
        if (url != null) {
            lines.add(url);
        }
        return lines;
    }
}

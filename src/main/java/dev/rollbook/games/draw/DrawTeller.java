package dev.rollbook.games.draw;

import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import java.util.List;

/** Tells a draw by its entrants' numbers, since the journal has no names. */
final class DrawTeller implements Teller<Draw, DrawEvent> {

    @Override
    public List<String> tell(Words words, Draw before, DrawEvent event) {
        if (event instanceof DrawEvent.Drawn drawn) {
            return DrawTexts.picks(words, before, drawn, number -> words.text("draw.number", number));
        }
        return List.of(line(words, event));
    }

    @Override
    public List<String> situation(Words words, Draw draw) {
        return List.of(DrawTexts.situation(words, draw));
    }

    private static String line(Words words, DrawEvent event) {
        if (event instanceof DrawEvent.Opened opened) {
            return words.text(
                    "draw.told.opened",
                    opened.terms().title(),
                    String.join(", ", opened.terms().prizes()));
        }
        if (event instanceof DrawEvent.Entered entered) {
            return words.text("draw.told.entered", entered.entrants().size(), entered.first());
        }
        if (event instanceof DrawEvent.Removed removed) {
            return words.text("draw.told.removed", removed.number());
        }
        if (event instanceof DrawEvent.Sealed sealed) {
            return words.text("draw.told.sealed", sealed.code(), sealed.source());
        }
        if (event instanceof DrawEvent.Passed passed) {
            return words.text("draw.told.passed", passed.number(), passed.reason());
        }
        return words.text("draw.told.cancelled");
    }
}

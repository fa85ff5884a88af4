package dev.rollbook.games.draw;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.proof.audit.AnnouncedGame;
import java.util.List;

/** The generic commands and routes only read a draw. To change one takes names or the beacon, and so {@link Draws}. */
public final class DrawGame implements GameDefinition<Draw, DrawCommand, DrawEvent>, AnnouncedGame.Source<Draw> {

    @Override
    public List<Rules<Draw, DrawCommand, DrawEvent>> versions() {
        return List.of(DrawRules.V1);
    }

    @Override
    public DrawCommand start(Given options) {
        throw new Rejection("draw.not-played");
    }

    @Override
    public Object view(Draw draw, int seat) {
        return DrawSummary.of(draw);
    }

    @Override
    public Teller<Draw, DrawEvent> teller() {
        return new DrawTeller();
    }

    @Override
    public String headline(Draw draw) {
        return draw.terms().title();
    }

    @Override
    public AnnouncedGame announced(Draw draw) {
        return new DrawVerdict(draw);
    }

    @Override
    public boolean isRanked(Draw draw) {
        return false;
    }
}

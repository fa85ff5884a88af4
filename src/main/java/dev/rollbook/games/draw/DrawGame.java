package dev.rollbook.games.draw;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.DrawTerms;
import java.util.List;
import java.util.Map;

/**
 * What the generic commands and routes know of a draw. They can open an empty one and cancel it. All else needs names
 * or the beacon, and goes through {@link Draws}.
 */
public final class DrawGame implements GameDefinition<Draw, DrawCommand, DrawEvent> {

    private static final String CANCEL = "cancel";

    @Override
    public List<Rules<Draw, DrawCommand, DrawEvent>> versions() {
        return List.of(DrawRules.V1);
    }

    @Override
    public List<GameOption> options() {
        return List.of(
                GameOption.required("title", "Raffle"),
                GameOption.required("prizes", "Bike,Mug"),
                GameOption.number("alternates", 0));
    }

    @Override
    public DrawCommand start(Given options) {
        int alternates = options.number("alternates", 0, DrawTerms.MAX_PICKS);
        List<String> prizes = NewDraw.commaSeparated(options.text("prizes"));
        NewDraw wanted = new NewDraw(options.text("title"), prizes, alternates, "", null, false, null, null);
        return new DrawCommand.Open(wanted.terms(), List.of());
    }

    @Override
    public Map<String, MoveReader<Draw, DrawCommand>> moveReaders() {
        return Map.of(CANCEL, (draw, seat, arguments) -> new DrawCommand.Cancel());
    }

    @Override
    public List<Move> moves(Draw draw, int seat) {
        return draw.phase() == DrawPhase.OPEN ? List.of(Move.of(CANCEL).givingUp()) : List.of();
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
    public boolean isRanked(Draw draw) {
        return false;
    }
}

package dev.rollbook.games.draw;

import dev.rollbook.engine.Rules;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projection;
import dev.rollbook.record.store.RecordTable;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
final class DrawProjection implements Projection<Draw> {

    @Override
    public Rules<Draw, ?, ?> rules() {
        return DrawRules.V1;
    }

    @Override
    public List<RecordTable<? extends ProjectedRow>> tables() {
        return List.of(DrawRow.TABLE);
    }

    @Override
    public List<ProjectedRow> rows(Game<Draw, ?, ?> game) {
        return List.of(DrawRow.of(game.number(), game.state()));
    }
}

package dev.rollbook.proof.audit;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Unranked;
import java.util.List;
import org.springframework.stereotype.Component;

/** The projections that a game gets when they are made again from its record, by a rebuild or a restore. */
@Component
public final class AuditedRows {

    private final Rulebook rulebook;
    private final Projector projector;

    AuditedRows(Rulebook rulebook, Projector projector) {
        this.rulebook = rulebook;
        this.projector = projector;
    }

    /** A flawed game is shown as it is stored, or if it cannot be read keeps the rows that it had. It is never ranked. */
    public List<ProjectedRow> of(Replay replay, List<ProjectedRow> had) {
        Unranked flawed = Unranked.flawed(replay.stored().number());
        try {
            return replay.finding() == null
                    ? projector.rowsOf(replay.proven())
                    : Lists.with(projector.rowsOf(Game.open(replay.stored(), rulebook)), flawed);
        } catch (DamagedGame | UnknownFormat e) {
            // A game that only lacks its rules is not known to be flawed, and has to be whole when they come back.
            boolean lacksRules = replay.finding() != null && replay.finding().verdict() == Verdict.UNVERIFIABLE;
            return lacksRules || had.contains(flawed) ? had : Lists.with(had, flawed);
        }
    }
}

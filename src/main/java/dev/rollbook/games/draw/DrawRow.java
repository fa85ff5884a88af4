package dev.rollbook.games.draw;

import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.Quicknet;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.store.RecordTable;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

record DrawRow(
        long gameId,
        String phase,
        @Nullable String code,
        @Nullable Long beaconRound,
        @Nullable Instant dueAt) implements ProjectedRow {

    static final RecordTable<DrawRow> TABLE = new RecordTable<>("draws", DrawRow.class, 1);

    static DrawRow of(long game, Draw draw) {
        Optional<Instant> due = switch (draw.phase()) {
            case OPEN -> DrawTimes.closesAt(draw);
            case SEALED -> draw.round().map(Quicknet::timeOf);
            case DRAWN, CANCELLED -> Optional.empty();
        };
        DrawEvent.Sealed seal = draw.seal();
        return new DrawRow(
                game,
                draw.phase().id(),
                seal == null ? null : seal.code(),
                draw.round().orElse(null),
                due.orElse(null));
    }
}

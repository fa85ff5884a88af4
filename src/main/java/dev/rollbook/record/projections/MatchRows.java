package dev.rollbook.record.projections;

import dev.rollbook.engine.GameState;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Terms;
import dev.rollbook.record.store.RecordTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the lobby and the referee need to know of a match, without loading it. */
public final class MatchRows {

    public record Summary(
            long gameId,
            String phase,
            String title,
            boolean listed,
            int seatsTaken,
            int maxSeats,
            @Nullable Instant deadline)
            implements ProjectedRow {

        static final RecordTable<Summary> TABLE = new RecordTable<>("matches", Summary.class, 1);
    }

    public record Sitter(
            long gameId,
            int seat,
            UUID playerId,
            boolean awaited,
            @Nullable Instant endedAt) implements ProjectedRow {

        static final RecordTable<Sitter> TABLE = new RecordTable<>("match_seats", Sitter.class, 2);
    }

    private MatchRows() {}

    @SuppressWarnings("unchecked") // The definition was chosen by the game's type.
    static <S extends GameState> List<ProjectedRow> of(
            long game, Hosted<S, ?, ?> hosted, Match<?> match, Instant latestMove) {
        Terms terms = match.agreed();
        List<Integer> awaited = hosted.awaited((Match<S>) match);
        List<ProjectedRow> rows = new ArrayList<>();
        rows.add(new Summary(
                game,
                match.phase().id(),
                terms.title(),
                terms.listed(),
                match.seats().size(),
                terms.maxSeats(),
                match.deadline()));
        for (UUID player : match.players()) {
            rows.add(new Sitter(
                    game, rows.size(), player, awaited.contains(rows.size()), match.isOver() ? latestMove : null));
        }
        return rows;
    }
}

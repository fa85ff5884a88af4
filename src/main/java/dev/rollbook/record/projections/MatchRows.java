package dev.rollbook.record.projections;

import dev.rollbook.engine.Lists;
import dev.rollbook.play.table.HostedMatch;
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
            @Nullable Instant deadline,
            boolean botAwaited)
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

    /** A player whose reserved seat is empty has a row as well, after the others, and is awaited while it is open. */
    static List<ProjectedRow> of(long game, HostedMatch<?> hosted, Instant latestMove) {
        Match<?> match = hosted.match();
        Terms terms = match.agreed();
        Instant endedAt = match.isOver() ? latestMove : null;
        List<ProjectedRow> rows = new ArrayList<>();
        rows.add(new Summary(
                game,
                match.phase().id(),
                terms.title(),
                terms.listed(),
                match.seats().size(),
                terms.maxSeats(),
                match.deadline(),
                hosted.botToMove().isPresent()));
        List<UUID> toAct = hosted.awaitedPlayers();
        for (UUID player : Lists.join(match.players(), match.absent())) {
            rows.add(new Sitter(game, rows.size(), player, toAct.contains(player), endedAt));
        }
        return rows;
    }
}

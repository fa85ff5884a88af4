package dev.rollbook.doors.views;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The table of a match, as one viewer sees it.
 *
 * @param now the server's time, against which the deadline counts
 * @param winners seats, best first
 * @param places of a match with a result: its seats, best first, with those that share a place together
 * @param bots how many will sit down when the seats close
 * @param absent those whose reserved seats are empty
 * @param reserved whether the viewer is among those
 * @param seat the viewer's
 * @param host whether the viewer is
 * @param removed whether the viewer was sent away
 * @param invite for the host and the seated, while it stands
 * @param closingReceipt the hash of the command that made the seats final, whose index is {@code closingCommand}
 */
public record TableView(
        String phase,
        String title,
        List<SeatView> seats,
        @Nullable Instant deadline,
        Instant now,
        List<Integer> winners,
        List<List<Integer>> places,
        @Nullable String ending,
        @Nullable Integer seat,
        boolean host,
        boolean removed,
        int minSeats,
        int maxSeats,
        int bots,
        List<String> absent,
        boolean reserved,
        @Nullable String invite,
        @Nullable String closingReceipt,
        @Nullable Integer closingCommand) {

    /**
     * One seat.
     *
     * @param player a name, which is in no hash; {@code playerId} is
     * @param guest whether a guest took it, which keeps the match out of the standings
     * @param out beaten, resigned or late, once the match goes on without it
     * @param bankMillis the time that it has left for all its moves, as of {@code now}
     */
    public record SeatView(
            int seat,
            String player,
            UUID playerId,
            @Nullable String pledge,
            boolean revealed,
            boolean bot,
            boolean guest,
            boolean awaited,
            @Nullable String out,
            @Nullable Long bankMillis) {}
}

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
        @Nullable String ending,
        @Nullable Integer seat,
        boolean host,
        boolean removed,
        int minSeats,
        int maxSeats,
        @Nullable String invite,
        @Nullable String closingReceipt,
        @Nullable Integer closingCommand) {

    /** {@code player} is a name, which is in no hash; {@code playerId} is. */
    public record SeatView(
            int seat,
            String player,
            UUID playerId,
            @Nullable String pledge,
            boolean revealed,
            boolean bot,
            boolean awaited) {}
}

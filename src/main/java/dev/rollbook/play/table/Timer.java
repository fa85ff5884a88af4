package dev.rollbook.play.table;

import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The clocks of a match.
 *
 * @param turn counts the deadlines so far, of which a postponement is none
 * @param turnEnds the closing time, or the end of the time to reveal or to move
 * @param banks null unless the match has them
 */
public record Timer(int turn, Instant setAt, @Nullable Instant turnEnds, TableEvent.@Nullable BanksSet banks) {
    static Timer until(@Nullable Instant closesAt) {
        return new Timer(0, Instant.EPOCH, closesAt, null);
    }

    /** When the turn ends or a bank runs out, whichever is first. */
    @Nullable
    Instant deadline() {
        Stream<Instant> runOut = banks == null
                ? Stream.empty()
                : banks.running().stream()
                        .map(seat -> banks.at().plusMillis(banks.millis().get(seat - 1)));
        return Stream.concat(Stream.ofNullable(turnEnds), runOut)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    boolean hasNoBankLeft(int seat, Instant now) {
        return banks != null && banks.millisLeft(seat, now) == 0;
    }

    Timer after(TableEvent.DeadlineSet set) {
        return new Timer(turn + (set.postponed() ? 0 : 1), set.at(), set.deadline(), banks);
    }

    Timer after(TableEvent.BanksSet set) {
        return new Timer(turn, setAt, turnEnds, set);
    }
}

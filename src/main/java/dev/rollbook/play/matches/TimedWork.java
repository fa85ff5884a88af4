package dev.rollbook.play.matches;

import java.time.Instant;

/** A bean with appointments to keep. The {@link Timekeeper} calls it twice a second, so it must not block. The follower has just caught up by then. */
public interface TimedWork {

    void doWhatIsDue(Instant now);
}

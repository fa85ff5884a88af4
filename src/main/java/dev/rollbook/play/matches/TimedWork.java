package dev.rollbook.play.matches;

import java.time.Instant;

/**
 * A bean with work that falls due at certain times. The {@link Timekeeper} calls it twice a second, just after the
 * follower has caught up, so it must not block.
 */
public interface TimedWork {

    void doWhatIsDue(Instant now);
}

package dev.rollbook.web;

import dev.rollbook.engine.Reason;
import dev.rollbook.play.Meter;
import dev.rollbook.store.StorageFailure;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets the requests that would go on for long hear that the server is stopping. */
public final class Shutdown {
    private final CountDownLatch begun = new CountDownLatch(1);

    Shutdown() {}

    /** Sleeps, and says whether the server is still running. */
    public boolean pause(Duration time) {
        try {
            return !begun.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** A meter that cancels its work when the server stops. */
    public Meter cancelling(Meter meter) {
        return (done, total) -> {
            if (begun.getCount() == 0) {
                throw new StorageFailure(Reason.of("server.stopping"), null);
            }
            meter.report(done, total);
        };
    }

    void begin() {
        begun.countDown();
    }
}

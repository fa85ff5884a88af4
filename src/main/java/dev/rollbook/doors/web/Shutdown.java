package dev.rollbook.doors.web;

import dev.rollbook.engine.Reason;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.store.StorageFailure;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lets the requests that would go on for long hear that the server is stopping. */
public final class Shutdown {
    private final AtomicBoolean begun = new AtomicBoolean();
    private final List<Runnable> actions = new CopyOnWriteArrayList<>();

    Shutdown() {}

    /** Runs before the server waits for its last requests. */
    public void onBegin(Runnable action) {
        actions.add(action);
    }

    public boolean hasBegun() {
        return begun.get();
    }

    /** A meter that cancels its work when the server stops. */
    public Meter cancelling(Meter meter) {
        return (done, total) -> {
            if (hasBegun()) {
                throw new StorageFailure(Reason.of("server.stopping"), null);
            }
            meter.report(done, total);
        };
    }

    void begin() {
        if (!begun.getAndSet(true)) {
            actions.forEach(Runnable::run);
        }
    }
}

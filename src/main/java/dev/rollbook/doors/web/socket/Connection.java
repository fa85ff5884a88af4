package dev.rollbook.doors.web.socket;

import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.doors.web.tomcat.TextSocket;
import dev.rollbook.engine.Rejection;
import jakarta.websocket.CloseReason;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The network's side of one socket: when it is read, how much may wait to be sent, and when its client is given up. */
final class Connection {
    /** With so many characters unsent, nothing more is read and no events are added until all have gone. */
    private static final int ROOM = 128 << 10;

    private static final int FREE_CHARACTERS = 16 << 10;
    private static final Duration LONGEST_LAG = Duration.ofSeconds(10);
    private static final Duration PING_AFTER = Duration.ofSeconds(15);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);

    /** Between two looks, beyond one for each message. Tomcat answers pings by itself, outside every other limit. */
    private static final int MOST_OTHER_FRAMES = 200;

    private final TextSocket socket;
    private final Supplier<Places.Held> memory;
    private Places.@Nullable Held backlog;
    private boolean full;
    private boolean busy;
    private boolean resting;
    private boolean reading = true;
    private boolean closing;
    private boolean pinged;
    private long frames;
    private long messages;
    private long heard = System.nanoTime();

    /** {@code memory} gives a hold on what all slow readers may have waiting. */
    Connection(TextSocket socket, Supplier<Places.Held> memory) {
        this.socket = socket;
        this.memory = memory;
    }

    void send(String message) {
        if (socket.send(message) > FREE_CHARACTERS && !account()) {
            socket.drop();
        }
    }

    /** Tells whether this made room again. */
    synchronized boolean sent() {
        if (backlog == null || socket.unsent() > 0) {
            return false;
        }
        boolean wasFull = full;
        release();
        full = false;
        resumeIfFree();
        return wasFull;
    }

    synchronized boolean hasRoom() {
        return !full;
    }

    /** Tells whether the message is to be served. */
    synchronized boolean beginMessage() {
        messages++;
        busy = !closing;
        return busy;
    }

    /** For a message that goes on after its thread has returned. Messages are served one at a time, in order. */
    synchronized void stopReading() {
        if (reading) {
            reading = false;
            socket.stopReading();
        }
    }

    /** A client that is over a limit rests until the next look, so that it cannot keep a thread busy with refusals. */
    synchronized void endMessage(boolean overLimit) {
        busy = false;
        resting = overLimit;
        if (full || resting) {
            stopReading();
        } else {
            resumeIfFree();
        }
    }

    synchronized boolean isBusy() {
        return busy;
    }

    synchronized boolean isClosing() {
        return closing;
    }

    void close(CloseReason.CloseCode code, String reason) {
        synchronized (this) {
            heard = closing ? heard : System.nanoTime();
            closing = true;
        }
        socket.close(code, reason);
    }

    synchronized void release() {
        if (backlog != null) {
            backlog.close();
            backlog = null;
        }
    }

    /** Is called once a second. */
    void look() {
        if (isHopeless() || socket.hasLaggedFor(LONGEST_LAG)) {
            socket.drop();
        } else if (isPingDue()) {
            socket.ping();
            // A page's script cannot see a ping.
            socket.send("{}");
        }
    }

    private synchronized boolean isHopeless() {
        long arrived = socket.framesReceived() - frames;
        boolean flooding = arrived - messages > MOST_OTHER_FRAMES;
        frames += arrived;
        messages = 0;
        if ((arrived > 0 || busy) && !closing) {
            heard = System.nanoTime();
            pinged = false;
        }
        resting = false;
        resumeIfFree();
        return flooding || System.nanoTime() - heard > (closing ? TIME_TO_CLOSE : LONGEST_SILENCE).toNanos();
    }

    private synchronized boolean isPingDue() {
        boolean due = !pinged && System.nanoTime() - heard > PING_AFTER.toNanos();
        pinged |= due;
        return due;
    }

    private synchronized boolean account() {
        long unsent = socket.unsent();
        try {
            if (unsent > FREE_CHARACTERS) {
                backlog = backlog == null ? memory.get() : backlog;
                backlog.growTo(unsent - FREE_CHARACTERS);
                full |= unsent > ROOM;
            }
            return true;
        } catch (Rejection tooMuch) {
            return false;
        }
    }

    private void resumeIfFree() {
        if (!reading && !busy && !full && !resting) {
            reading = true;
            socket.resumeReading();
        }
    }
}

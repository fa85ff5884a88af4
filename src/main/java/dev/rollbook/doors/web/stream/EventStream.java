package dev.rollbook.doors.web.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.web.tomcat.OpenAnswer;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** One stream of server-sent events. */
final class EventStream implements Outlet {
    private final OpenAnswer answer;
    private final Consumer<EventStream> onLag;
    private volatile long lastWrite = System.nanoTime();
    private volatile boolean greeted;

    /** {@code onLag} hears when the network has not taken all of a write. */
    EventStream(OpenAnswer answer, Consumer<EventStream> onLag) {
        this.answer = answer;
        this.onLag = onLag;
    }

    @Override
    public boolean isReady() {
        return greeted && answer.isReady();
    }

    @Override
    public void send(List<Event> events, boolean last) {
        StringBuilder frames = new StringBuilder();
        events.forEach(event -> frames.append("id: " + event.version() + "\ndata: " + event.json() + "\n\n"));
        write(last ? frames + "event: end\ndata: {}\n\n" : frames.toString());
        if (last) {
            answer.end();
        }
    }

    /** The id makes a client that connects again start from the beginning. */
    @Override
    public void reset() {
        if (isReady()) {
            write("id: 0\nevent: reset\ndata: {}\n\n");
            answer.end();
        } else {
            close();
        }
    }

    /** The client connects again, and is told the cause. */
    @Override
    public void refuse(RuntimeException cause) {
        close();
    }

    void greet() {
        if (!greeted) {
            write("retry: 1000\n\n");
            greeted = true;
        }
    }

    /** Keeps proxies from closing a quiet stream, and lets the client tell it from a dead one. */
    void beat() {
        if (isReady()) {
            write(":\n\n");
        }
    }

    boolean hasLaggedFor(Duration time) {
        return !answer.isReady() && System.nanoTime() - lastWrite > time.toNanos();
    }

    void close() {
        answer.close();
    }

    private void write(String text) {
        lastWrite = System.nanoTime();
        answer.write(text.getBytes(UTF_8));
        if (!answer.isReady()) {
            onLag.accept(this);
        }
    }
}

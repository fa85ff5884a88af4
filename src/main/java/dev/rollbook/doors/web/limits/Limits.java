package dev.rollbook.doors.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.record.journal.StoredGame;
import java.time.Duration;
import java.util.function.LongConsumer;
import org.springframework.stereotype.Component;

/** The server's accounts of what each client holds and has used. */
@Component
public final class Limits implements AutoCloseable {
    /** Only what a request costs beyond these is charged: the limit on requests covers the rest. */
    static final Duration FREE_WORK = Duration.ofMillis(20);

    private static final int FREE_BYTES = 4 << 10;
    private static final long MEGABYTE = 1 << 20;

    final RequestQueue turns = new RequestQueue(System::nanoTime);

    /** A request that waits, for its body or its turn, keeps Tomcat's buffers. A browser's six always have room. */
    final Places waiting = new Places(new Places.Bounds(8, 100, 250, 500, 900), () -> new Rejection("limit.waiting"));

    private final Places uploads = new Places(
            new Places.Bounds(MEGABYTE, 8 * MEGABYTE, 2 * MEGABYTE, 16 * MEGABYTE, 32 * MEGABYTE),
            () -> new Rejection("limit.uploads"));

    final Allowance requests;

    /** The spectators at an address cannot be told apart, and a full room of them follows every move. */
    final Allowance spectators;

    final Allowance work;
    final Allowance storage;
    private final Duration timeForABody;

    @SuppressWarnings("ThreadLocalUsage") // Each server of a process charges only for its own requests.
    private final ThreadLocal<LongConsumer> payer = new ThreadLocal<>();

    private final Runnable unsubscribe;

    Limits(WebSettings settings, Announcements announcements, Chores chores) {
        requests = new Allowance("limit.requests", settings.requestsPerMinute(), 1, 20);
        spectators = new Allowance("limit.requests", 10L * settings.requestsPerMinute(), 1, 1);
        work = new Allowance("limit.work", settings.workSecondsPerMinute(), 1000, 4);
        storage = new Allowance("limit.storage", settings.megabytesPerMinute(), MEGABYTE, 4);
        timeForABody = Duration.ofSeconds(settings.bodySeconds());
        unsubscribe = announcements.subscribe(game -> {
            LongConsumer charge = payer.get();
            if (charge != null) {
                charge.accept(latestBytes(game.stored()) - FREE_BYTES);
            }
        });
        chores.every(Duration.ofMillis(50), turns::tick);
    }

    /** Holds no memory yet. It is grown as a large body or message arrives. */
    public Places.Held upload(Client client) {
        return uploads.take(client, 0);
    }

    public Duration timeForABody() {
        return timeForABody;
    }

    public long requestsWaiting() {
        return waiting.taken();
    }

    /** Charges the client for the commands that this thread stores, until the result is run. */
    Runnable chargeStorageTo(Client client) {
        payer.set(bytes -> storage.charge(client, bytes));
        return payer::remove;
    }

    @Override
    public void close() {
        unsubscribe.run();
    }

    private static long latestBytes(StoredGame game) {
        long bytes = game.latestCommand().payload().getBytes(UTF_8).length;
        for (int i = game.version() - game.latestCommand().eventCount(); i < game.version(); i++) {
            bytes += game.events().get(i).payload().getBytes(UTF_8).length;
        }
        return bytes;
    }
}

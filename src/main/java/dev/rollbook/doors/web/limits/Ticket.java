package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.record.store.ProcessorTime;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the limits ask of one request, or of one message on a socket: it is counted, awaits its turn, and is charged. */
public final class Ticket {
    private final Limits limits;
    private final Client client;
    private final boolean changes;
    private final boolean charged;

    /** A client's reads and changes are counted apart, so that no flood of reads holds up a move. */
    private final Client line;

    private final Places.Held place;
    private RequestQueue.@Nullable Turn turn;

    public Ticket(Limits limits, Client client, Caller caller, boolean changes) {
        this.limits = limits;
        this.client = client;
        this.changes = changes;
        // The operator's audits and backups are long by nature.
        this.charged = !caller.isOperator() && (client.isStranger() || caller.player() != null);
        this.line = new Client(client.address(), client.name() + (changes ? " changing" : " reading"));
        this.place = limits.waiting.take(client, 0);
    }

    public void count(boolean spectator) {
        Allowance requests = spectator ? limits.spectators : limits.requests;
        requests.check(client);
        requests.charge(client, 1);
    }

    /** Ask again after a wait, since the requests ahead may have used the allowance up. */
    public void checkCosts() {
        if (charged) {
            limits.work.check(line);
            if (changes) {
                limits.storage.check(client);
            }
        }
    }

    /** Completes when the request may run, and fails if it has waited too long. */
    public CompletableFuture<Boolean> askForTurn() {
        turn = limits.turns.ask(line);
        return turn.begun;
    }

    boolean hasAskedForTurn() {
        return turn != null;
    }

    /** Takes a place among the requests that wait, or is refused. */
    public void startWaiting() {
        place.growTo(1);
    }

    public void stopWaiting() {
        place.close();
    }

    /** Measures what this thread works and stores. Running the result charges for that, and gives up the turn. */
    public Runnable begin() {
        long before = ProcessorTime.ofThisThread();
        Runnable stopCharging = limits.chargeStorageTo(client);
        return () -> {
            stopCharging.run();
            long beyond = ProcessorTime.ofThisThread() - before - Limits.FREE_WORK.toNanos();
            Duration heavyWork = Duration.ofNanos(Math.max(0, beyond));
            if (charged && turn != null) {
                limits.work.charge(line, heavyWork.toMillis());
            }
            release(heavyWork);
        };
    }

    /** For a request that will not run. */
    public void release() {
        release(Duration.ZERO);
    }

    private void release(Duration heavyWork) {
        place.close();
        if (turn != null) {
            limits.turns.end(turn, heavyWork);
        }
    }
}

package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Client;
import dev.rollbook.engine.Rejection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Counts something that clients hold for a while, such as open streams or bytes in memory. */
public final class Places {
    /**
     * The most that may be held.
     *
     * @param assured what a player may hold even when others have used up the share of their address
     * @param strangers for all the strangers at an address together
     */
    public record Bounds(long assured, long player, long strangers, long address, long all) {}

    /** What one request holds. Closing it again does nothing. */
    public final class Held implements AutoCloseable {
        private final Client client;
        private long amount;

        private Held(Client client) {
            this.client = client;
        }

        /** Holds at least this much from now on, or is refused. */
        public void growTo(long wanted) {
            synchronized (Places.this) {
                if (wanted > amount) {
                    check(client, wanted - amount);
                    add(client, wanted - amount);
                    amount = wanted;
                }
            }
        }

        @Override
        public void close() {
            synchronized (Places.this) {
                add(client, -amount);
                amount = 0;
            }
        }
    }

    private final Bounds bounds;
    private final Supplier<Rejection> refusal;
    private final Map<String, Long> byName = new HashMap<>();
    private final Map<String, Long> byAddress = new HashMap<>();
    private long inAll;

    public Places(Bounds bounds, Supplier<Rejection> refusal) {
        this.bounds = bounds;
        this.refusal = refusal;
    }

    public Held take(Client client, long amount) {
        Held held = new Held(client);
        held.growTo(amount);
        return held;
    }

    public synchronized long taken() {
        return inAll;
    }

    private void check(Client client, long more) {
        long own = byName.getOrDefault(client.name(), 0L) + more;
        boolean assured = !client.isStranger() && own <= bounds.assured();
        if (own > (client.isStranger() ? bounds.strangers() : bounds.player())
                || (!assured && byAddress.getOrDefault(client.address(), 0L) + more > bounds.address())
                || inAll + more > bounds.all()) {
            throw refusal.get();
        }
    }

    private void add(Client client, long change) {
        if (change != 0) {
            byName.merge(client.name(), change, (held, more) -> held + more == 0 ? null : held + more);
            byAddress.merge(client.address(), change, (held, more) -> held + more == 0 ? null : held + more);
            inAll += change;
        }
    }
}

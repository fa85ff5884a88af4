package dev.rollbook.doors.web;

import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.Relay;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Servers on one store, with the default limits. Each is behind a relay, so its address outlasts a restart. */
final class Servers implements AutoCloseable {
    private final Supplier<TestStore> stores;
    private final List<Relay> relays;
    private final List<Site> nodes = new ArrayList<>();
    private Map<String, String> environment;
    private int restarts;

    Servers(Settings settings, int size) {
        this(() -> TestStore.with(settings), size);
    }

    Servers(Supplier<TestStore> stores, int size) {
        this.stores = stores;
        relays = IntStream.range(0, size).mapToObj(node -> new Relay(0)).toList();
    }

    int size() {
        return relays.size();
    }

    int port(int node) {
        return relays.get(node).port();
    }

    void start(Map<String, String> given) {
        environment = given;
        relays.forEach(relay -> nodes.add(nodeBehind(relay)));
    }

    Site site() {
        return nodes.get(0);
    }

    /** Closes a node and its store, and opens both again. With several, each restart takes the next. */
    void restart(Runnable meanwhile) {
        int node = restarts++ % nodes.size();
        nodes.get(node).store.close();
        meanwhile.run();
        nodes.set(node, nodeBehind(relays.get(node)));
    }

    /** Loses the answers to a request until one has been lost. The request itself gets through. */
    void loseAnswer(String request, Runnable send) {
        relays.forEach(relay -> relay.spoil(request, Relay.Fault.DROP));
        send.run();
        Waits.until("an answer is lost", () -> relays.stream().anyMatch(relay -> relay.spoiled() > 0));
        relays.forEach(Relay::mend);
    }

    private Site nodeBehind(Relay relay) {
        Site site = new Site(stores.get(), environment);
        relay.leadTo(site.server.port());
        return site;
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(node -> node.store.close());
        for (Relay relay : relays) {
            relay.close();
        }
    }
}

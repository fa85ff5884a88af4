package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Every receipt that an answer has shown. A receipt stands for the whole game up to its command. */
public final class Shown {

    private final Set<String> receipts = ConcurrentHashMap.newKeySet();

    public void add(long game, String receipt) {
        receipts.add(game + " " + receipt);
    }

    public int count() {
        return receipts.size();
    }

    public void assertAllIn(TestStore store) {
        Set<String> lost = new TreeSet<>(receipts);
        lost.removeAll(storedIn(store));
        assertThat(lost).as("Commands that were shown and then lost").isEmpty();
    }

    /** Each stored command, as its game's number and its hash. */
    public static Set<String> storedIn(TestStore store) {
        return store.query("SELECT game_id, hash FROM commands").stream()
                .map(row -> row.get("game_id") + " " + row.get("hash"))
                .collect(Collectors.toSet());
    }
}

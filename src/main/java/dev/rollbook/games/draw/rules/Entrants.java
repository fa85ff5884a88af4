package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everyone who was ever entered, in the order of their numbers. Whoever was removed has no tickets. They lie in blocks,
 * so that one more entrant copies one block and not the whole list.
 *
 * @param count how many are in
 * @param changes how often entrants were added or removed
 */
public record Entrants(List<List<Entrant>> blocks, int lastNumber, int count, long tickets, int changes) {

    public static final int MAX_COUNT = 50_000;

    static final Entrants NONE = new Entrants(List.of(), 0, 0, 0, 0);

    private static final long MAX_TICKETS = 1_000_000_000;

    // These two keep every draw within the size that an export allows a game.
    public static final int MAX_NUMBER = 100_000;
    private static final int MAX_CHANGES = 20_000;

    private static final int BLOCK = 256;

    /** Those who are in. */
    public Stream<Entrant> stream() {
        return everEntered().filter(entrant -> entrant.tickets() > 0);
    }

    public Stream<Entrant> everEntered() {
        return blocks.stream().flatMap(List::stream);
    }

    /** One who is in. */
    public Entrant get(int number) {
        return Optional.of(number - 1)
                .filter(index -> index >= 0 && index < lastNumber)
                .map(index -> blocks.get(index / BLOCK).get(index % BLOCK))
                .filter(entrant -> entrant.tickets() > 0)
                .orElseThrow(() -> new Rejection("draw.no-such-entrant", number));
    }

    void checkRoomFor(List<Entry> entries) {
        entries.forEach(Entry::check);
        if (entries.size() > MAX_COUNT - count) {
            throw new Rejection("draw.too-many-entrants", MAX_COUNT);
        }
        if (tickets + ticketsOf(entries) > MAX_TICKETS) {
            throw new Rejection("draw.too-many-tickets", MAX_TICKETS);
        }
        if (entries.size() > MAX_NUMBER - lastNumber) {
            throw Rejection.conflict("draw.numbers-used-up", MAX_NUMBER);
        }
        checkRoomForAChange();
    }

    void checkRoomForAChange() {
        if (changes >= MAX_CHANGES) {
            throw Rejection.conflict("draw.too-many-changes", MAX_CHANGES);
        }
    }

    Entrants with(List<Entry> entries) {
        List<List<Entrant>> longer = new ArrayList<>(blocks);
        List<Entrant> tail = new ArrayList<>(lastNumber % BLOCK == 0 ? List.of() : longer.remove(longer.size() - 1));
        int number = lastNumber;
        for (Entry entry : entries) {
            tail.add(new Entrant(++number, entry.entry(), entry.tickets()));
        }
        for (int from = 0; from < tail.size(); from += BLOCK) {
            longer.add(List.copyOf(tail.subList(from, Math.min(tail.size(), from + BLOCK))));
        }
        return new Entrants(
                List.copyOf(longer), number, count + entries.size(), tickets + ticketsOf(entries), changes + 1);
    }

    Entrants without(int number) {
        Entrant leaving = get(number);
        List<Entrant> block = new ArrayList<>(blocks.get((number - 1) / BLOCK));
        block.set((number - 1) % BLOCK, new Entrant(number, leaving.entry(), 0));
        List<List<Entrant>> changed = new ArrayList<>(blocks);
        changed.set((number - 1) / BLOCK, List.copyOf(block));
        return new Entrants(List.copyOf(changed), lastNumber, count - 1, tickets - leaving.tickets(), changes + 1);
    }

    private static long ticketsOf(List<Entry> entries) {
        return entries.stream().mapToLong(Entry::tickets).sum();
    }
}

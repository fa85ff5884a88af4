package dev.rollbook.record.journal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads games from the journal, a bounded page at a time. Rows come as plain values, which is faster than entities. */
public final class Journal {

    public static final int PAGE_GAMES = 200;
    private static final int PAGE_EVENTS = 10_000;

    private static final String GAMES = """
            select id, uuid, type, playerId, rulesVersion, diceAlgorithm, commitment, origin, seed, imported
            from GameRow where id between ?1 and ?2 order by id""";
    private static final String COMMANDS = """
            select id.gameId, id.commandIndex, type, payload, acceptedAt, eventCount, hash
            from CommandRow where id.gameId between ?1 and ?2 order by id.gameId, id.commandIndex""";
    private static final String EVENTS = """
            select id.gameId, id.version, commandIndex, type, schemaVersion, payload
            from EventRow where id.gameId between ?1 and ?2 order by id.gameId, id.version""";

    /** The games up to the number {@code last}. A number without a game was deleted. */
    public record Page(long last, List<StoredGame> games) {}

    /** A game's UUID and number. */
    public record Entry(UUID id, long number) {}

    private Journal() {}

    public static Optional<StoredGame> find(Transaction tx, long number) {
        return page(tx, number, number).games().stream().findFirst();
    }

    public static Optional<StoredGame> find(Transaction tx, UUID id) {
        return numberOf(tx, id).flatMap(number -> find(tx, number));
    }

    public static StoredGame get(Transaction tx, long number) {
        return find(tx, number).orElseThrow(() -> new Rejection("game.unknown", number));
    }

    public static Header header(Transaction tx, long number) {
        return rows(tx, GAMES, number, number).stream()
                .findFirst()
                .map(row -> emptyGame(row).header())
                .orElseThrow(() -> new Rejection("game.unknown", number));
    }

    /** Whether the journal still ends where this copy of a game does. */
    public static boolean endsAs(Transaction tx, StoredGame game) {
        String latest = "SELECT hash FROM commands WHERE game_id = ? AND command_index >= ?";
        return tx.sql()
                .queryForList(
                        latest, String.class, game.number(), game.commands().size())
                .equals(List.of(game.receipt()));
    }

    /** The games from {@code first} on, up to {@code limit} or as many as make a page. */
    public static Page page(Transaction tx, long first, long limit) {
        long last = Math.min(limit, first + Math.min(PAGE_GAMES - 1, limit - first));
        Map<Long, StoredGame> games = new LinkedHashMap<>();
        for (Object[] row : rows(tx, GAMES, first, last)) {
            games.put((Long) row[0], emptyGame(row));
        }
        int events = 0;
        for (Object[] row : rows(tx, COMMANDS, first, last)) {
            StoredCommand command = command(row);
            Optional.ofNullable(games.get(row[0]))
                    .ifPresent(game -> game.commands().add(command));
            events += command.eventCount();
            last = events > PAGE_EVENTS ? Math.min(last, (Long) row[0]) : last;
        }
        for (Object[] row : rows(tx, EVENTS, first, last)) {
            StoredGame game = games.get(row[0]);
            if (game != null) {
                game.events().add(event(row));
            }
        }
        long end = last;
        return new Page(
                last,
                games.values().stream().filter(game -> game.number() <= end).toList());
    }

    public static void forEachPage(Transaction tx, long first, long last, Consumer<Page> visitor) {
        for (long next = first; next <= last; ) {
            Page page = page(tx, next, last);
            visitor.accept(page);
            next = page.last() + 1;
        }
    }

    /** The highest game number ever given out. */
    public static long latestNumber(Transaction tx) {
        return Counter.latest(tx, Counter.GAMES);
    }

    public static long countCommands(Transaction tx, long first, long last) {
        String count = "SELECT COUNT(*) FROM commands WHERE game_id BETWEEN ? AND ?";
        return requireNonNull(tx.sql().queryForObject(count, Long.class, first, last));
    }

    /** The number of the game of which this one is {@linkplain Ids#partOf a part}. */
    public static Optional<Long> wholeOf(Transaction tx, UUID part) {
        return Ids.isWhole(part) ? Optional.empty() : numberOf(tx, Ids.wholeOf(part));
    }

    public static Optional<Long> numberOf(Transaction tx, UUID id) {
        return tx.query(Long.class, "select id from GameRow where uuid = ?1", id)
                .uniqueResultOptional();
    }

    /** The next games in the order of their UUIDs, which is the same in every store. */
    public static List<Entry> inUuidOrder(Transaction tx, @Nullable UUID after) {
        String where = after == null ? "where uuid >= ?1" : "where uuid > ?1";
        return tx.query(
                        Entry.class,
                        "select uuid, id from GameRow " + where + " order by uuid",
                        requireNonNullElse(after, new UUID(0, 0)))
                .setMaxResults(PAGE_GAMES)
                .getResultList();
    }

    private static List<Object[]> rows(Transaction tx, String query, long first, long last) {
        return tx.query(Object[].class, query, first, last).getResultList();
    }

    private static StoredGame emptyGame(Object[] row) {
        Header header = new Header(
                (UUID) row[1], (String) row[2], (UUID) row[3], (int) row[4], (String) row[5], (String) row[6], (String)
                        row[7]);
        return new StoredGame(
                (long) row[0], header, (String) row[8], (boolean) row[9], new ArrayList<>(), new ArrayList<>());
    }

    private static StoredCommand command(Object[] row) {
        return new StoredCommand(
                (int) row[1], (String) row[2], (String) row[3], (Instant) row[4], (int) row[5], (String) row[6]);
    }

    private static StoredEvent event(Object[] row) {
        return new StoredEvent((int) row[1], (int) row[2], (String) row[3], (int) row[4], (String) row[5]);
    }
}

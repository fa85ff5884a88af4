package dev.rollbook.record.journal;

import dev.rollbook.record.store.Transaction;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.support.SqlArrayValue;

/** The players in the journal. */
public final class Roster {

    private static final String NAMES = """
            SELECT p.id, p.name FROM UNNEST(CAST(? AS UUID ARRAY)) AS wanted (id)
            LEFT JOIN players p ON p.id = wanted.id WHERE p.id IS NOT NULL""";

    private static final String CONTAINING = """
            select id, name, registeredAt from PlayerRow where coalesce(nameKey, lower(name)) like ?1 escape '!'
            order by length(name), name""";

    private Roster() {}

    public static void add(Transaction tx, Player player) {
        tx.jpa().insert(new PlayerRow(player));
    }

    /** No hash covers a name, so every receipt stays valid. */
    public static Player rename(Transaction tx, Player player, String name) {
        Player renamed = new Player(player.id(), name, player.registeredAt());
        tx.jpa().update(new PlayerRow(renamed));
        return renamed;
    }

    public static Optional<Player> withId(Transaction tx, UUID id) {
        return tx.find(PlayerRow.class, id).map(PlayerRow::toPlayer);
    }

    public static Map<UUID, String> namesOf(Transaction tx, Collection<UUID> players) {
        record Named(UUID id, String name) {}
        return tx.select(Named.class, NAMES, new SqlArrayValue("uuid", players.toArray())).stream()
                .collect(Collectors.toMap(Named::id, Named::name, (first, again) -> first));
    }

    public static Optional<Player> named(Transaction tx, String name) {
        return tx.query(PlayerRow.class, "from PlayerRow where name = ?1", name)
                .uniqueResultOptional()
                .map(PlayerRow::toPlayer);
    }

    /** The players whose name has the same {@link Player#nameKey}. A store from format 1 or an import can hold several. */
    public static List<Player> namedAlike(Transaction tx, String name) {
        return withKey(tx, "nameKey", Player::nameKey, name).toList();
    }

    /** The same players, and those whose name looks like this one. */
    public static List<Player> lookingLike(Transaction tx, String name) {
        return Stream.concat(namedAlike(tx, name).stream(), withKey(tx, "lookKey", Player::lookKey, name))
                .distinct()
                .toList();
    }

    /** Gives the players from older formats their keys, which SQL cannot work out alike on every database. */
    public static void fillKeys(Transaction tx) {
        tx.jpa()
                .updateMultiple(withoutKeys(tx).stream()
                        .map(row -> new PlayerRow(row.toPlayer()))
                        .toList());
    }

    /** The players with this text in their name, whatever its case; the shortest names first. */
    public static List<Player> containing(Transaction tx, String text, int limit) {
        String pattern = "%" + Player.nameKey(text).replaceAll("[!%_]", "!$0") + "%";
        return tx.query(Player.class, CONTAINING, pattern).setMaxResults(limit).getResultList();
    }

    /** A page of players in the order of their names. The first page comes after the empty name. */
    public static List<Player> after(Transaction tx, String name, int limit) {
        return tx.query(
                        Player.class,
                        "select id, name, registeredAt from PlayerRow where name > ?1 order by name",
                        name)
                .setMaxResults(limit)
                .getResultList();
    }

    public static void forEach(Transaction tx, Consumer<Player> visitor) {
        List<Player> page = after(tx, "", 1000);
        while (!page.isEmpty()) {
            page.forEach(visitor);
            page = after(tx, page.get(page.size() - 1).name(), 1000);
        }
    }

    private static Stream<Player> withKey(Transaction tx, String field, UnaryOperator<String> keyOf, String name) {
        String key = keyOf.apply(name);
        List<PlayerRow> keyed = tx.query(
                        PlayerRow.class, "from PlayerRow where " + field + " = ?1 and lookKey is not null", key)
                .getResultList();
        return Stream.concat(
                        keyed.stream(),
                        withoutKeys(tx).stream()
                                .filter(row -> keyOf.apply(row.name).equals(key)))
                .map(PlayerRow::toPlayer);
    }

    private static List<PlayerRow> withoutKeys(Transaction tx) {
        return tx.query(PlayerRow.class, "from PlayerRow where lookKey is null").getResultList();
    }
}

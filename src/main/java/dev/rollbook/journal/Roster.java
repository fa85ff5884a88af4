package dev.rollbook.journal;

import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** The players in the journal. */
public final class Roster {

    private Roster() {}

    public static void add(Transaction tx, Player player) {
        tx.jpa().insert(new PlayerRow(player));
    }

    public static Optional<Player> withId(Transaction tx, UUID id) {
        return Optional.ofNullable(tx.jpa().get(PlayerRow.class, id)).map(PlayerRow::toPlayer);
    }

    public static Optional<Player> named(Transaction tx, String name) {
        return tx.jpa()
                .createSelectionQuery("from PlayerRow where name = ?1", PlayerRow.class)
                .setParameter(1, name)
                .uniqueResultOptional()
                .map(PlayerRow::toPlayer);
    }

    /** A page of players in the order of their names. The first page comes after the empty name. */
    public static List<Player> after(Transaction tx, String name, int limit) {
        return tx
                .jpa()
                .createSelectionQuery("from PlayerRow where name > ?1 order by name", PlayerRow.class)
                .setParameter(1, name)
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(PlayerRow::toPlayer)
                .toList();
    }

    public static void forEach(Transaction tx, Consumer<Player> visitor) {
        List<Player> page = after(tx, "", 1000);
        while (!page.isEmpty()) {
            page.forEach(visitor);
            page = after(tx, page.get(page.size() - 1).name(), 1000);
        }
    }
}

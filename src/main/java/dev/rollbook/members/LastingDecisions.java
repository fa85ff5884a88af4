package dev.rollbook.members;

import static java.util.Objects.requireNonNull;

import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Transaction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Keeps a restore from undoing bans, erasures, renames, voids, lifted voids and the rule for registration. */
@Component
final class LastingDecisions implements OutlastsRestore {

    /** The preferences that hold the new names of players whom a restore took away, since a later one may bring them back. */
    static final String PUT_BY = "renamed/";

    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<Account> accounts = before.all(Account.class);
        Map<UUID, String> names = new HashMap<>();
        Preferences.under(before, PUT_BY).forEach((id, name) -> names.put(UUID.fromString(id), name));
        names.putAll(
                Roster.namesOf(before, accounts.stream().map(Account::playerId).toList()));
        Optional<String> registration = Preferences.get(before, Enrolment.PREFERENCE);
        List<VoidedGame> voids = before.all(VoidedGame.class);
        return after -> {
            voids.forEach(decision -> keepIfLater(after, decision));
            registration.ifPresent(mode -> Preferences.set(after, Enrolment.PREFERENCE, mode));
            Map<UUID, String> renames = new HashMap<>();
            for (Account account : accounts) {
                Account restored = Account.of(after, account.playerId());
                boolean renamedSince = account.wasRenamedAfter(restored);
                if (restored.erasedAt() == null) {
                    after.save(renamedSince ? account : account.noteRename(restored.renamedAt()));
                }
                if (renamedSince && names.containsKey(account.playerId())) {
                    renames.put(account.playerId(), names.get(account.playerId()));
                }
            }
            // The backup's own erasures too: the entries that were kept from this store may be older than those.
            for (Account account : after.all(Account.class)) {
                if (account.erasedAt() != null) {
                    renames.remove(account.playerId());
                    Erasure.apply(after, account.playerId());
                }
            }
            renames.forEach((id, name) -> {
                if (Roster.withId(after, id).isEmpty()) {
                    Preferences.set(after, PUT_BY + id, name);
                }
            });
            rename(after, renames);
        };
    }

    private static void keepIfLater(Transaction tx, VoidedGame decision) {
        if (tx.find(VoidedGame.class, decision.gameUuid)
                .filter(restored -> restored.decidedAt().isAfter(decision.decidedAt()))
                .isEmpty()) {
            tx.save(decision);
        }
    }

    /** Names may have been swapped, so all are given up before any is taken. One that another player holds stays theirs. */
    private static void rename(Transaction tx, Map<UUID, String> names) {
        for (int left = -1; left != names.size(); ) {
            left = names.size();
            Set<UUID> moving = Set.copyOf(names.keySet());
            names.values()
                    .removeIf(name -> Roster.named(tx, name)
                            .filter(holder -> !moving.contains(holder.id()))
                            .isPresent());
        }
        List<Player> players = names.keySet().stream()
                .flatMap(id -> Roster.withId(tx, id).stream())
                .toList();
        for (Player player : players) {
            String standIn = Player.erasedName(player.id());
            Roster.rename(tx, player, standIn);
            Preferences.followRename(tx, player, standIn);
        }
        for (Player player : players) {
            String name = requireNonNull(names.get(player.id()));
            Members.followRename(tx, Roster.withId(tx, player.id()).orElseThrow(), name);
            Roster.rename(tx, player, name);
        }
    }
}

package dev.rollbook.access;

import dev.rollbook.play.Account;
import dev.rollbook.play.AccountRepository;
import dev.rollbook.play.Preferences;
import dev.rollbook.store.OutlastsRestore;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Keeps a restore from undoing bans, erasures, voids and the rule for registration. */
@Component
final class LastingDecisions implements OutlastsRestore {
    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<Account> accounts = before.repository(AccountRepository.class).findAllBy();
        Optional<String> registration = Preferences.get(before, Enrolment.PREFERENCE);
        List<VoidedGame> voids = Voids.rows(before).findAllBy();
        return after -> {
            voids.forEach(Voids.rows(after)::save);
            registration.ifPresent(mode -> Preferences.set(after, Enrolment.PREFERENCE, mode));
            for (Account account : accounts) {
                if (Account.of(after, account.playerId()).erasedAt() == null) {
                    after.repository(AccountRepository.class).save(account);
                }
            }
            // The backup's own erasures too: the entries that were kept from this store may be older than those.
            after.repository(AccountRepository.class).findAllBy().stream()
                    .filter(account -> account.erasedAt() != null)
                    .forEach(account -> Erasure.apply(after, account.playerId()));
        };
    }
}

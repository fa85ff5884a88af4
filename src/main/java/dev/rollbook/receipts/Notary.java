package dev.rollbook.receipts;

import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.StoredCommand;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.OutlastsRestore;
import dev.rollbook.store.Settings;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Signs receipts when asked. A key is in the store before it signs anything, and a restore leaves it there. */
@Component
public final class Notary implements OutlastsRestore {
    public enum Signature {
        OURS,
        FALSE,
        UNKNOWN_KEY
    }

    private final Store store;
    private final KeyFile file;

    Notary(Store store, Settings settings) {
        this.store = store;
        this.file = new KeyFile(settings.signingKey());
    }

    /** Signs the command with this index, or else the latest. */
    public SignedNote sign(StoredGame game, @Nullable Integer index) {
        int wanted = index == null ? game.commands().size() : index;
        if (wanted < 1 || wanted > game.commands().size()) {
            throw new Rejection(
                    "receipt.no-command", game.number(), wanted, game.commands().size());
        }
        StoredCommand command = game.commands().get(wanted - 1);
        return SignedNote.of(new Statement(game.header().id(), command.index(), command.hash()), publishedKey());
    }

    /** The public keys as {@code name+id+key}: the one with which this process signs, then the others, newest first. */
    public List<String> keys() {
        String own = publishedKey().verifier().text();
        return Stream.concat(Stream.of(own), known()).distinct().toList();
    }

    public Signature check(SignedNote note) {
        return known().filter(key -> key.startsWith(note.signer() + "+"))
                .findFirst()
                .map(key -> note.isSignedBy(VerifierKey.parse(key)) ? Signature.OURS : Signature.FALSE)
                .orElse(Signature.UNKNOWN_KEY);
    }

    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<KnownKey> keys = rows(before).findByOrderByKnownSinceDesc();
        return tx -> keys.forEach(rows(tx)::save);
    }

    private Stream<String> known() {
        return store.read(tx -> rows(tx).findByOrderByKnownSinceDesc()).stream().map(key -> key.verifierKey);
    }

    private SigningKey publishedKey() {
        // The store opens first, since it makes the data folder.
        store.open();
        SigningKey key = file.key();
        if (store.read(tx -> rows(tx).findById(key.verifier().text())).isEmpty()) {
            store.change(tx -> rows(tx).save(new KnownKey(key.verifier())));
        }
        return key;
    }

    private static KnownKeyRepository rows(Transaction tx) {
        return tx.repository(KnownKeyRepository.class);
    }
}

package dev.rollbook.proof.receipts;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Signs receipts when asked. A key is in the store before it signs anything, and a restore leaves it there. */
@Component
public final class Notary implements OutlastsRestore {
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

    /** Checks each signature by a key of this store, and refuses a note that has none. Returns the first such key. */
    public String check(SignedNote note) {
        List<String> signers = new ArrayList<>();
        for (VerifierKey key : known().map(VerifierKey::parse).toList()) {
            for (SignedNote.Signature signature : note.signatures()) {
                if (signature.signer().equals(key.name() + "+" + key.id())) {
                    if (!signature.isOf(note.statement(), key)) {
                        throw new Rejection("receipt.forged", signature.signer());
                    }
                    signers.add(signature.signer());
                }
            }
        }
        return signers.stream()
                .findFirst()
                .orElseThrow(() -> new Rejection(
                        "receipt.unknown-key", note.signatures().get(0).signer()));
    }

    @Override
    public Consumer<Transaction> remember(Transaction before) {
        List<KnownKey> keys = before.all(KnownKey.class);
        return tx -> keys.forEach(tx::save);
    }

    private Stream<String> known() {
        return store.read(tx -> tx.all(KnownKey.class)).stream()
                .sorted(Comparator.comparing(key -> key.knownSince, Comparator.reverseOrder()))
                .map(key -> key.verifierKey);
    }

    private SigningKey publishedKey() {
        // The store opens first, since it makes the data folder.
        store.open();
        SigningKey key = file.key();
        if (store.read(tx -> tx.find(KnownKey.class, key.verifier().text())).isEmpty()) {
            store.change(tx -> tx.save(new KnownKey(key.verifier(), tx.now())));
        }
        return key;
    }
}

package dev.rollbook.proof.receipts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A public key that this store's receipts may have been signed with. */
@Entity
@Table(name = "public_keys")
public final class KnownKey {
    @Id
    String verifierKey;

    Instant knownSince;

    KnownKey() {}

    KnownKey(VerifierKey key, Instant knownSince) {
        this.verifierKey = key.text();
        this.knownSince = knownSince;
    }
}

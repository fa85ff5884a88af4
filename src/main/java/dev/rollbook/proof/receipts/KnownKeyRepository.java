package dev.rollbook.proof.receipts;

import dev.rollbook.record.store.Rows;
import java.util.List;

interface KnownKeyRepository extends Rows<KnownKey, String> {
    List<KnownKey> findByOrderByKnownSinceDesc();
}

package dev.rollbook.receipts;

import dev.rollbook.store.Rows;
import java.util.List;

interface KnownKeyRepository extends Rows<KnownKey, String> {
    List<KnownKey> findByOrderByKnownSinceDesc();
}

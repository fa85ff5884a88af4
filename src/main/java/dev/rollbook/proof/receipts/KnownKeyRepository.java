package dev.rollbook.proof.receipts;

import java.util.List;
import org.springframework.data.repository.Repository;

interface KnownKeyRepository extends Repository<KnownKey, String> {
    List<KnownKey> findByOrderByKnownSinceDesc();
}

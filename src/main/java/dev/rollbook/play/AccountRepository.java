package dev.rollbook.play;

import dev.rollbook.store.Rows;
import java.util.List;
import java.util.UUID;

public interface AccountRepository extends Rows<Account, UUID> {
    List<Account> findAllBy();
}

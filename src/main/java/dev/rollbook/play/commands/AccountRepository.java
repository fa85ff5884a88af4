package dev.rollbook.play.commands;

import dev.rollbook.record.store.Rows;
import java.util.List;
import java.util.UUID;

public interface AccountRepository extends Rows<Account, UUID> {
    List<Account> findAllBy();
}

package dev.rollbook.play.commands;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

public interface AccountRepository extends Repository<Account, UUID> {
    List<Account> findAllBy();
}

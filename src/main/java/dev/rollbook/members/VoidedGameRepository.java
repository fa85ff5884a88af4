package dev.rollbook.members;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface VoidedGameRepository extends Repository<VoidedGame, UUID> {
    List<VoidedGame> findAllBy();
}

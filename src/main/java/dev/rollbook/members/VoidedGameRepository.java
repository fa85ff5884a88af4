package dev.rollbook.members;

import dev.rollbook.record.store.Rows;
import java.util.List;
import java.util.UUID;

interface VoidedGameRepository extends Rows<VoidedGame, UUID> {
    List<VoidedGame> findAllBy();
}

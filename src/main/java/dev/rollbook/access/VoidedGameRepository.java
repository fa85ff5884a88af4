package dev.rollbook.access;

import dev.rollbook.store.Rows;
import java.util.List;
import java.util.UUID;

interface VoidedGameRepository extends Rows<VoidedGame, UUID> {
    List<VoidedGame> findAllBy();
}

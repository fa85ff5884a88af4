package dev.rollbook.play.matches;

import dev.rollbook.record.store.Rows;
import java.util.Optional;

interface GameLinkRepository extends Rows<GameLink, GameLink.Key> {

    Optional<GameLink> findByToken(String token);
}

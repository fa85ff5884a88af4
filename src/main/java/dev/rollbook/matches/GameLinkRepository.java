package dev.rollbook.matches;

import dev.rollbook.store.Rows;
import java.util.Optional;

interface GameLinkRepository extends Rows<GameLink, GameLink.Key> {

    Optional<GameLink> findByToken(String token);
}

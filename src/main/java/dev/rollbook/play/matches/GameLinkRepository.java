package dev.rollbook.play.matches;

import java.util.Optional;
import org.springframework.data.repository.Repository;

interface GameLinkRepository extends Repository<GameLink, GameLink.Key> {

    Optional<GameLink> findByToken(String token);
}

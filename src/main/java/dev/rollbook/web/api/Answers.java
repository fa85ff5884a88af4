package dev.rollbook.web.api;

import dev.rollbook.journal.Game;
import dev.rollbook.journal.Player;
import dev.rollbook.views.GameView;
import java.net.URI;
import org.springframework.http.ResponseEntity;

/** The answers to commands. */
final class Answers {
    private Answers() {}

    static ResponseEntity<GameView> created(Game<?, ?, ?> game, Player player) {
        return ResponseEntity.created(URI.create("/api/v1/games/" + game.number()))
                .body(GameView.afterCommand(game, player));
    }
}

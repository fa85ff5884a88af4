package dev.rollbook.doors.web.api;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.net.URI;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** The answers to commands. */
@Component
public final class Answers {

    private final GameViews views;

    Answers(GameViews views) {
        this.views = views;
    }

    public ResponseEntity<GameView> created(Game<?, ?, ?> game, Player player, Language language) {
        return ResponseEntity.created(URI.create("/api/v1/games/" + game.number()))
                .body(moved(game, player, language));
    }

    public GameView moved(Game<?, ?, ?> game, Player player, Language language) {
        return views.afterCommand(game, new Viewer(player, language));
    }
}

package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.members.Actor;
import dev.rollbook.play.matches.OperatorsTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/games/{game}")
class OpenMatchApi {

    private final OperatorsTable table;
    private final GameViews views;

    OpenMatchApi(OperatorsTable table, GameViews views) {
        this.table = table;
        this.views = views;
    }

    @Operation(summary = "Make the seats of anyone's open match final")
    @PostMapping("/close")
    GameView closeMatch(Actor actor, @PathVariable long game, Language language) {
        return views.afterCommand(table.close(actor, game), new Viewer(null, language));
    }

    @Operation(summary = "Cancel anyone's open match")
    @PostMapping("/cancel")
    GameView cancelMatch(Actor actor, @PathVariable long game, Language language) {
        return views.afterCommand(table.cancel(actor, game), new Viewer(null, language));
    }
}

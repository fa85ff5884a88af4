package dev.rollbook.games.draw;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.webhooks.News;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.tasks.StoredMove;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A draw's announcement, and its winners. */
@Component
final class DrawNews implements News.Source {
    private static final String SEALED = "draw.sealed";
    private static final String DRAWN = "draw.drawn";

    record Data(long game, UUID id, @JsonUnwrapped DrawSummary summary, List<Outcome.Winner> winners) {}

    private final DrawViews views;

    DrawNews(DrawViews views) {
        this.views = views;
    }

    @Override
    public List<String> events() {
        return List.of(SEALED, DRAWN);
    }

    @Override
    public List<String> eventsOf(StoredMove move) {
        return move.events().stream()
                .flatMap(event -> Stream.ofNullable(
                        event instanceof DrawEvent.Sealed ? SEALED : event instanceof DrawEvent.Drawn ? DRAWN : null))
                .toList();
    }

    @Override
    public News tell(String event, Game<?, ?, ?> game, Language language) {
        DrawViews.Reader spectator = new DrawViews.Reader(language, ZoneId.systemDefault(), path -> path, false);
        DrawView draw = views.of(game.as(DrawRules.V1), spectator);
        List<String> lines = new ArrayList<>();
        if (event.equals(SEALED)) {
            lines.addAll(DrawTexts.announcement(language, draw.summary(), ZoneId.systemDefault(), null));
        } else {
            lines.add(language.text("news.draw-winners", draw.summary().title()));
            for (Outcome.Winner winner : draw.result().winners()) {
                if (winner.number() != null) {
                    String entrant = DrawTexts.entrant(language, winner.number(), winner.name());
                    lines.add(language.text("news.draw-winner", winner.prize(), entrant));
                }
            }
        }
        return new News(
                new Data(draw.game(), draw.id(), draw.summary(), draw.result().winners()), lines, draw.url());
    }
}

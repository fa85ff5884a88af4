package dev.rollbook.doors.webhooks;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.TableView;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.TableEvent;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.tasks.StoredMove;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A match has ended, or a turn is waiting. {@link TurnReminders} says when one has waited long enough. */
@Component
final class MatchNews implements News.Source {
    static final String WAITING = "turn.waiting";
    private static final String ENDED = "match.ended";

    record Data(
            long game,
            UUID id,
            String type,
            String title,
            List<String> players,
            List<String> awaited,
            @Nullable Instant deadline,
            List<String> winners,
            @Nullable String ending) {}

    private final GameViews views;

    MatchNews(GameViews views) {
        this.views = views;
    }

    /** Practice against a bot is no news, and neither is a match whose seats never closed. */
    static boolean isAmongPeople(Game<?, ?, ?> game) {
        return game.events().stream().anyMatch(TableEvent.SeatsClosed.class::isInstance)
                && Seated.playersOf(game).stream()
                                .filter(player -> !Bots.includes(player))
                                .count()
                        > 1;
    }

    @Override
    public List<String> events() {
        return List.of(WAITING, ENDED);
    }

    @Override
    public List<String> eventsOf(StoredMove move) {
        return move.endsGame() && isAmongPeople(move.game()) ? List.of(ENDED) : List.of();
    }

    @Override
    public News tell(String event, Game<?, ?, ?> game, Language language) {
        TableView table = (TableView)
                requireNonNull(views.of(game, new Viewer(null, language)).beside());
        List<String> players =
                table.seats().stream().map(TableView.SeatView::player).toList();
        List<String> awaited = table.seats().stream()
                .filter(TableView.SeatView::awaited)
                .map(TableView.SeatView::player)
                .toList();
        List<String> winners =
                table.winners().stream().map(seat -> players.get(seat - 1)).toList();
        String match = language.text(
                "news.match",
                table.title().isEmpty() ? language.nameOf(game.type()) : table.title(),
                game.number(),
                String.join(", ", players));
        String news = event.equals(WAITING)
                ? language.text("news.waiting", String.join(", ", awaited))
                : winners.isEmpty()
                        ? language.text("news.no-winner")
                        : language.text("news.won", String.join(", ", winners));
        return new News(
                new Data(
                        game.number(),
                        game.stored().header().id(),
                        game.type(),
                        table.title(),
                        players,
                        awaited,
                        table.deadline(),
                        winners,
                        table.ending()),
                List.of(news, match),
                "/matches/" + game.number());
    }
}

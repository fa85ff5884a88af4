package dev.rollbook.doors.views;

import dev.rollbook.engine.GameState;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.SeatNames;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.table.Ending;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.table.Terms;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
final class TableViews {

    private final SeatNames names;
    private final GameLinks links;
    private final Play play;

    TableViews(SeatNames names, GameLinks links, Play play) {
        this.names = names;
        this.links = links;
        this.play = play;
    }

    TableViews naming(SeatNames others) {
        return new TableViews(others, links, play);
    }

    @SuppressWarnings("unchecked") // The definition was chosen by the game's type.
    <S extends GameState> TableView of(Game<?, ?, ?> game, Hosted<S, ?, ?> hosted, Match<?> state, Viewer viewer) {
        Match<S> match = (Match<S>) state;
        Terms terms = match.agreed();
        Player player = viewer.player();
        int seat = player == null ? 0 : match.seatOf(player.id());
        boolean host = player != null && player.id().equals(terms.host());
        Optional<StoredCommand> closing = closing(game);
        Ending ending = match.ending();
        return new TableView(
                match.phase().id(),
                terms.title(),
                seats(match, hosted.awaited(match), names.of(game)),
                match.deadline(),
                play.now(),
                hosted.winners(match),
                ending == null ? null : ending.id(),
                seat == 0 ? null : seat,
                host,
                player != null && match.removed().contains(player.id()),
                terms.minSeats(),
                terms.maxSeats(),
                host || seat > 0 ? links.of(game.number(), GameLink.Kind.INVITE).orElse(null) : null,
                closing.map(StoredCommand::hash).orElse(null),
                closing.map(StoredCommand::index).orElse(null));
    }

    private static List<TableView.SeatView> seats(Match<?> match, List<Integer> awaited, Map<UUID, String> names) {
        List<TableView.SeatView> views = new ArrayList<>();
        for (Seat seat : match.seats()) {
            int number = views.size() + 1;
            views.add(new TableView.SeatView(
                    number,
                    names.getOrDefault(seat.player(), "?"),
                    seat.player(),
                    seat.pledge(),
                    seat.secret() != null,
                    seat.player().equals(Hosted.BOT),
                    awaited.contains(number)));
        }
        return views;
    }

    private static Optional<StoredCommand> closing(Game<?, ?, ?> game) {
        StoredGame stored = game.stored();
        return stored.events().stream()
                .filter(event -> event.type().equals("SeatsClosed"))
                .flatMap(event -> stored.commands().stream().filter(command -> command.index() == event.command()))
                .findFirst();
    }
}

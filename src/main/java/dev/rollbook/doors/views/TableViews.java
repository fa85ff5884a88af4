package dev.rollbook.doors.views;

import dev.rollbook.engine.support.Placing;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Ending;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Phase;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.table.TableEvent;
import dev.rollbook.play.table.Terms;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
final class TableViews {

    private final GameLinks links;
    private final Clock clock;

    TableViews(GameLinks links, Clock clock) {

        this.links = links;
        this.clock = clock;
    }

    TableView of(Game<?, ?, ?> game, HostedMatch<?> hosted, Map<UUID, String> known, Viewer viewer) {
        Match<?> match = hosted.match();
        Instant now = Times.now(clock);

        Placing placing = hosted.placing();
        Terms terms = match.agreed();
        Player player = viewer.player();
        int seat = player == null ? 0 : match.seatOf(player.id());
        boolean host = player != null && player.id().equals(terms.host());
        Optional<StoredCommand> closing = closing(game);
        Ending ending = match.ending();
        return new TableView(
                match.phase().id(),
                terms.title(),
                seats(
                        match,
                        hosted.awaited(),
                        known,
                        match.isOver() ? game.stored().latestCommand().time() : now),
                match.deadline(),
                now,
                placing.winners(),
                placing.places(),
                ending == null ? null : ending.id(),
                seat == 0 ? null : seat,
                host,
                player != null && match.removed().contains(player.id()),
                terms.minSeats(),
                terms.maxSeats(),
                match.phase() == Phase.OPEN ? match.house().bots().size() : 0,
                match.absent().stream()
                        .map(absent -> known.getOrDefault(absent, "?"))
                        .toList(),
                player != null && match.absent().contains(player.id()),
                host || seat > 0 ? links.of(game.number(), GameLink.Kind.INVITE).orElse(null) : null,
                closing.map(StoredCommand::hash).orElse(null),
                closing.map(StoredCommand::index).orElse(null));
    }

    private static List<TableView.SeatView> seats(
            Match<?> match, List<Integer> awaited, Map<UUID, String> names, Instant now) {
        TableEvent.BanksSet banks = match.timer().banks();
        List<TableView.SeatView> views = new ArrayList<>();
        for (Seat seat : match.seats()) {
            int number = views.size() + 1;
            views.add(new TableView.SeatView(
                    number,
                    names.getOrDefault(seat.player(), "?"),
                    seat.player(),
                    seat.pledge(),
                    seat.secret() != null,
                    Bots.includes(seat.player()),
                    !seat.rated() && !Bots.includes(seat.player()),
                    awaited.contains(number),
                    match.exitOf(number).map(exit -> exit.cause().id()).orElse(null),
                    banks == null ? null : banks.millisLeft(number, now)));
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

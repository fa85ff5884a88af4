package dev.rollbook.play.matches;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Follower;
import java.time.Clock;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Who may see a game, and who may give out or withdraw its links. */
@Component
public final class Sharing {

    private final GameLinks links;
    private final GameTypes types;
    private final Follower follower;
    private final Games games;
    private final Clock clock;

    Sharing(GameLinks links, GameTypes types, Follower follower, Games games, Clock clock) {
        this.links = links;
        this.types = types;
        this.follower = follower;
        this.games = games;
        this.clock = clock;
    }

    /** Its owner or host, one of its seats, or an entrant. It opens no match, so it answers for a damaged one too. */
    public boolean isMember(Player player, long number, Header header) {
        String seat = "SELECT seat FROM match_seats WHERE game_id = ? AND player_id = ?";
        if (header.player().equals(player.id())) {
            return true;
        }
        Optional<Game<?, ?, ?>> open =
                Ids.isWhole(header.id()) ? Optional.of(games.load(number)) : games.inHand(number);
        return open.filter(game -> Seated.belongsTo(game, player.id())).isPresent()
                || follower.read(tx -> tx.hasRow(seat, number, player.id()));
    }

    /** A link to a game opens its parts too. */
    public boolean opens(String token, long number) {
        return links.find(token)
                .map(GameLink::gameId)
                .filter(linked -> linked == number || wholeOf(number).equals(Optional.of(linked)))
                .isPresent();
    }

    /** The game of which this one is a part, such as a league. */
    public Optional<Long> wholeOf(long number) {
        return follower.read(
                tx -> Journal.wholeOf(tx, Journal.header(tx, number).id()));
    }

    public String issue(Player player, long number, GameLink.Kind kind) {
        check(player, number, kind);
        games.record(number).requireNotWithheldAt(Times.now(clock));
        return links.issue(number, kind);
    }

    public Optional<String> standing(Player player, long number, GameLink.Kind kind) {
        check(player, number, kind);
        return links.of(number, kind);
    }

    public void withdraw(Player player, long number, GameLink.Kind kind) {
        check(player, number, kind);
        links.withdraw(number, kind);
    }

    private void check(Player player, long number, GameLink.Kind kind) {
        Header header = games.header(number);
        if (!isMember(player, number, header)) {
            throw new Rejection("game.not-yours", number);
        }
        if (kind == GameLink.Kind.INVITE && types.table(header.type()).isEmpty()) {
            throw new Rejection("game.not-match", number);
        }
        if (kind == GameLink.Kind.INVITE && !header.player().equals(player.id())) {
            throw new Rejection("match.host-only");
        }
    }
}

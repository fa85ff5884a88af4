package dev.rollbook.play.matches;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.FirstStarts;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.play.table.Terms;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plays a match again. The new one's UUID follows from the old one's, so two who ask at once get one match. */
@Component
public final class Rematches {

    private final Games games;
    private final GameTypes types;
    private final Matches matches;
    private final FirstStarts firstStarts;
    private final Store store;
    private final Clock clock;

    Rematches(Games games, GameTypes types, Matches matches, FirstStarts firstStarts, Store store, Clock clock) {
        this.games = games;
        this.types = types;
        this.matches = matches;
        this.firstStarts = firstStarts;
        this.store = store;
        this.clock = clock;
    }

    /** Opens the rematch unless it is there, and seats the player. After one that never began, it opens another. */
    public Game<?, ?, ?> ask(Player player, long number, @Nullable String pledge, Guard guard) {
        Game<?, ?, ?> played = games.load(number);
        if (Seated.seatOf(played, player.id()) == 0) {
            throw new Rejection("game.not-yours", number);
        }
        Match<?> before = matchOf(played);
        if (!before.isOver() || before.game() == null) {
            throw Rejection.conflict("match.no-rematch", number);
        }
        TableCommand.OpenTable open = again(before, player);
        Game<?, ?, ?> next = played;
        do {
            next = firstStarts.startOrFind(
                    idAfter(next.stored()),
                    player,
                    types.table(played.type()).orElseThrow().rules(),
                    open);
        } while (neverBegan(next));
        return Seated.seatOf(next, player.id()) > 0 ? next : matches.seat(player, next.number(), true, pledge, guard);
    }

    /** Who sits at the rematch of a match of this player's, and waits for them. */
    public Optional<Player> offeredTo(Player player, StoredGame played) {
        Optional<Game<?, ?, ?>> next = after(played);
        while (next.isPresent() && neverBegan(next.get())) {
            next = after(next.get().stored());
        }
        return next.flatMap(HostedMatch::open)
                .filter(match ->
                        match.seatOf(player.id()) == 0 && Seated.seatOf(games.load(played.number()), player.id()) > 0)
                .flatMap(match -> match.players().stream()
                        .filter(other -> !Bots.includes(other))
                        .findFirst())
                .flatMap(other -> store.read(tx -> Roster.withId(tx, other)));
    }

    private Optional<Game<?, ?, ?>> after(StoredGame game) {
        return store.read(tx -> Journal.numberOf(tx, idAfter(game))).map(games::load);
    }

    private static UUID idAfter(StoredGame game) {
        return UUID.nameUUIDFromBytes(("rematch:" + game.header().id()).getBytes(UTF_8));
    }

    private static boolean neverBegan(Game<?, ?, ?> game) {
        return matchOf(game).isOver() && matchOf(game).game() == null;
    }

    /** Seats cannot be reserved beside bots. There the first to come sits first, and nobody else has an invitation. */
    private TableCommand.OpenTable again(Match<?> before, Player host) {
        Terms terms = before.agreed();
        List<UUID> people = new ArrayList<>(before.players());
        boolean withBots = people.removeIf(Bots::includes);
        Collections.rotate(people, -1);
        for (UUID other : Lists.without(people, host.id())) {
            if (store.read(tx -> Account.of(tx, other)).isBarred()) {
                throw Rejection.conflict(
                        "match.bad-opponent",
                        store.read(tx -> Roster.withId(tx, other)).orElseThrow().name());
            }
        }
        int seats = before.seats().size();
        return new TableCommand.OpenTable(
                host.id(),
                Times.now(clock),
                new Terms(
                        host.id(),
                        Bots.includes(terms.host()) ? "" : terms.title(),
                        seats,
                        seats,
                        null,
                        terms.revealSeconds(),
                        terms.turnSeconds(),
                        false,
                        terms.bot(),
                        terms.command(),
                        terms.setup()),
                before.house().reserving(withBots ? List.of() : List.copyOf(people)));
    }

    private static Match<?> matchOf(Game<?, ?, ?> game) {
        return HostedMatch.of(game)
                .orElseThrow(() -> new Rejection("game.not-match", game.number()))
                .match();
    }
}

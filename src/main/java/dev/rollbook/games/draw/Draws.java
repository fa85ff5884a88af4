package dev.rollbook.games.draw;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.lists.NamedEntrant;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawCommand.Cancel;
import dev.rollbook.games.draw.rules.DrawCommand.Enter;
import dev.rollbook.games.draw.rules.DrawCommand.Open;
import dev.rollbook.games.draw.rules.DrawCommand.Pass;
import dev.rollbook.games.draw.rules.DrawCommand.Remove;
import dev.rollbook.games.draw.rules.DrawCommand.Seal;
import dev.rollbook.games.draw.rules.DrawCommand.Settle;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.games.draw.rules.Entrants;
import dev.rollbook.games.draw.rules.Entry;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives a draw its commands, and keeps its names in the same transactions. Who may do so is the caller's business. */
@Component
public final class Draws {

    /** What someone who entered by link keeps. {@code receipt} is the journal's, as of that entry or later. */
    public record EntryReceipt(
            long game, UUID id, int number, String name, String salt, int tickets, String entry, String receipt) {}

    private static final int SALT_DIGITS = 32;

    private final Store store;
    private final Play play;
    private final Players players;
    private final StoredDraws stored;
    private final BeaconRelays relays;
    private final Clock clock;

    Draws(Store store, Play play, Players players, StoredDraws stored, BeaconRelays relays, Clock clock) {
        this.store = store;
        this.play = play;
        this.players = players;
        this.stored = stored;
        this.relays = relays;
        this.clock = clock;
    }

    public Game<Draw, ?, ?> open(Player organiser, NewDraw wanted, List<NamedEntrant> entrants, Guard guard) {
        wanted.checkTimes(Times.now(clock));
        List<KeptName> names = salted(entrants);
        Open open = new Open(wanted.terms(), entries(names, entrants));
        return play.start(organiser, DrawRules.V1, open, Seed.random(), keeping(names, guard));
    }

    public Game<Draw, ?, ?> add(long number, List<NamedEntrant> entrants, Guard guard) {
        List<KeptName> names = salted(entrants);
        Enter enter = new Enter(entries(names, entrants));
        return give(number, guard, draw -> enter, names);
    }

    /** The salt is the entrant's own, so nobody else can be shown the same entry. Sent again, it adds nobody. */
    public EntryReceipt enter(long number, String typedName, String salt) {
        if (!salt.matches("[0-9a-f]{" + SALT_DIGITS + "}")) {
            throw new Rejection("draw.bad-salt", SALT_DIGITS);
        }
        String name = new NamedEntrant(typedName, 1).name();
        KeptName kept = KeptName.of(salt, name);
        Game<Draw, ?, ?> game = entered(stored.get(number), kept);
        Entrant entrant = entrantWith(game.state(), kept)
                .filter(found -> found.tickets() > 0)
                .orElseThrow(() -> Rejection.conflict("draw.entry-removed"));
        StoredGame record = game.stored();
        return new EntryReceipt(
                number,
                record.header().id(),
                entrant.number(),
                name,
                salt,
                entrant.tickets(),
                kept.entry(),
                record.receipt());
    }

    /** The name goes too. */
    public Game<Draw, ?, ?> remove(long number, int entrant) {
        Game<Draw, ?, ?> game = stored.get(number);
        game.state().require(DrawPhase.OPEN);
        KeptName gone = KeptName.forgotten(game.state().entrants().get(entrant).entry());
        return give(number, Guard.NONE, draw -> new Remove(entrant), List.of(gone));
    }

    public Game<Draw, ?, ?> cancel(long number) {
        return give(number, draw -> new Cancel());
    }

    public Game<Draw, ?, ?> seal(long number) {
        return seal(number, DrawTimes::roundForASealByHand);
    }

    /** The same value again changes nothing, since the server, a page and a person may all deliver it. */
    public Game<Draw, ?, ?> settle(long number, String typed) {
        String value = stored.get(number).state().valueOf(typed);
        try {
            return give(number, draw -> new Settle(value));
        } catch (Rejection e) {
            Game<Draw, ?, ?> game = stored.get(number);
            DrawEvent.Drawn result = game.state().result();
            if (result == null || !result.value().equals(value)) {
                throw result == null ? e : Rejection.conflict("draw.drawn-already");
            }
            return game;
        }
    }

    public Game<Draw, ?, ?> pass(long number, int entrant, String reason) {
        return give(number, draw -> new Pass(entrant, NewDraw.tidy(reason)));
    }

    /** Erases one entrant's name, or with null everyone's. The journal does not change, so every receipt holds. */
    public Game<Draw, ?, ?> forget(long number, @Nullable Integer entrant) {
        Game<Draw, ?, ?> game = stored.get(number);
        Entrants list = game.state().entrants();
        List<KeptName> gone = (entrant == null ? list.everEntered() : Stream.of(list.get(entrant)))
                .map(one -> KeptName.forgotten(one.entry()))
                .toList();
        store.change(tx -> KeptNames.merge(tx, game.stored().header().id(), gone));
        return game;
    }

    /** Ends an open draw whose time has come. One that nobody entered is cancelled. */
    Game<Draw, ?, ?> close(long number) {
        return stored.get(number).state().entrants().count() == 0
                ? cancel(number)
                : seal(number, DrawTimes::roundOnClosing);
    }

    /** The round is chosen again once the relays have answered, so that no wait uses up its notice. */
    private Game<Draw, ?, ?> seal(long number, BiFunction<Draw, Instant, Long> choice) {
        Draw open = stored.get(number).state();
        open.require(DrawPhase.OPEN);
        if (open.terms().numbers() != null) {
            return give(number, draw -> new Seal(null));
        }
        long round = choice.apply(open, Times.now(clock));
        if (relays.signatureOf(round, BeaconRelays.SHORT_TIMEOUT).isPresent()) {
            throw Rejection.conflict("draw.clock-behind", round);
        }
        return give(number, draw -> new Seal(Math.max(round, choice.apply(draw, Times.now(clock)))));
    }

    /** The draw with the entry in it. If it was in already, the command is refused, and that refusal is not passed on. */
    private Game<Draw, ?, ?> entered(Game<Draw, ?, ?> game, KeptName kept) {
        if (!game.state().terms().byLink()) {
            throw Rejection.conflict("draw.no-entry-link");
        }
        Function<Draw, DrawCommand> once = draw -> {
            if (entrantWith(draw, kept).isPresent()) {
                throw Rejection.conflict("draw.not-open");
            }
            return new Enter(List.of(new Entry(kept.entry(), 1)));
        };
        try {
            return give(game.number(), Guard.NONE, once, List.of(kept));
        } catch (Rejection e) {
            Game<Draw, ?, ?> now = stored.get(game.number());
            return entrantWith(now.state(), kept).map(entrant -> now).orElseThrow(() -> e);
        }
    }

    private Game<Draw, ?, ?> give(long number, Function<Draw, DrawCommand> command) {
        return give(number, Guard.NONE, command, List.of());
    }

    /** An idempotency key is kept under the draw's owner, whoever sent it. */
    private Game<Draw, ?, ?> give(long number, Guard guard, Function<Draw, DrawCommand> command, List<KeptName> names) {
        return play.give(
                players.ownerOf(stored.get(number).stored()),
                number,
                keeping(names, guard).evenIfBanned(),
                header -> {},
                DrawRules.V1,
                game -> allowed(game, command.apply(game.state())));
    }

    private static Guard keeping(List<KeptName> names, Guard guard) {
        return guard.and(
                (tx, game) -> KeptNames.merge(tx, game.stored().header().id(), names));
    }

    /** Checks what the rules cannot know: the time, and whether this record is the original. */
    private DrawCommand allowed(Game<Draw, ?, ?> game, DrawCommand command) {
        // A round has one signature. Any other command is a choice, which each copy could make differently.
        if (command instanceof Settle && game.state().round().isPresent()) {
            return command;
        }
        if (game.stored().imported()) {
            throw Rejection.conflict("draw.imported");
        }
        DrawTimes.checkInTime(game.state(), command, Times.now(clock));
        return command;
    }

    private static Optional<Entrant> entrantWith(Draw draw, KeptName kept) {
        return draw.entrants()
                .everEntered()
                .filter(entrant -> entrant.entry().equals(kept.entry()))
                .findFirst();
    }

    private static List<KeptName> salted(List<NamedEntrant> entrants) {
        return entrants.stream()
                .map(entrant -> KeptName.of(Seed.random().value().substring(0, SALT_DIGITS), entrant.name()))
                .toList();
    }

    private static List<Entry> entries(List<KeptName> names, List<NamedEntrant> entrants) {
        return IntStream.range(0, names.size())
                .mapToObj(
                        at -> new Entry(names.get(at).entry(), entrants.get(at).tickets()))
                .toList();
    }
}

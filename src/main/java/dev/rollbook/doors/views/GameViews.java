package dev.rollbook.doors.views;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Stories;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.support.Sight;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.Counting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Every read of a game goes through here, so that none shows more than its definition lets the viewer see. */
@Component
public final class GameViews {

    /** A long race would otherwise put tens of megabytes of lanes into one answer. */
    private static final int TOLD_EVENTS = 30;

    private static final int TOLD_LINES = 300;

    private final GameTypes types;
    private final Function<StoredGame, Player> owners;
    private final Stories stories;
    private final Function<Game<?, ?, ?>, @Nullable String> unranked;
    private final TableViews tables;

    @Autowired
    GameViews(GameTypes types, Players players, Stories stories, Counting counting, TableViews tables) {
        this(types, players::ownerOf, stories, counting::whyNot, tables);
    }

    private GameViews(
            GameTypes types,
            Function<StoredGame, Player> owners,
            Stories stories,
            Function<Game<?, ?, ?>, @Nullable String> unranked,
            TableViews tables) {
        this.tables = tables;
        this.types = types;
        this.owners = owners;
        this.stories = stories;
        this.unranked = unranked;
    }

    /** For the games of a file, which has its own players and ranks nothing. A spectator's view opens no store. */
    public GameViews inFile(Map<UUID, Player> players) {

        return new GameViews(
                types,
                game -> requireNonNull(players.get(game.header().player())),
                stories.inFile(players),
                game -> "imported",
                tables);
    }

    public GameView of(Game<?, ?, ?> game, Viewer viewer) {
        return at(game.events().size(), game, viewer);
    }

    public GameView afterCommand(Game<?, ?, ?> game, Viewer viewer) {
        return after(game.previousVersion(), game, viewer);
    }

    /** The game as it stands, with an empty text. A text draws the whole scene, so it can grow with the game. */
    public GameView untold(Game<?, ?, ?> game, Viewer viewer, boolean withEvents) {
        return view(game, viewer, game.version(), "", withEvents ? events(game, viewer, game.previousVersion()) : null);
    }

    /** The game with the events that came after a version. */
    public GameView after(int version, Game<?, ?, ?> game, Viewer viewer) {
        return view(game, viewer, game.version(), events(game, viewer, version));
    }

    /** The game as it stood at an earlier version. The seed and the receipt are still those of the whole game. */
    public GameView at(int version, Game<?, ?, ?> game, Viewer viewer) {
        return view(game, viewer, version, null);
    }

    /** The same, with the stored events up to that version. */
    public GameView replayed(int version, Game<?, ?, ?> game, Viewer viewer) {
        return view(
                game,
                viewer,
                version,
                events(game, viewer, 0).stream().limit(version).toList());
    }

    /** The stored events after a version, with what the viewer may not see left out of them. */
    public <S extends GameState, C, E> List<EventView> events(Game<S, C, E> game, Viewer viewer, int after) {
        Sight<S, C, E> sight = stories.sight(game, viewer.seatIn(game));
        List<EventView> views = new ArrayList<>(EventView.after(after, game.stored()));
        // In a replay of a flawed game, the rules may have given fewer events than are stored.
        for (int i = 0; i < views.size() && !sight.open(); i++) {
            EventView stored = views.get(i);
            E event = after + i < game.events().size() ? game.events().get(after + i) : null;
            Optional<E> seen = event == null
                    ? Optional.empty()
                    : RulesFailed.guard(game.type(), () -> sight.event(game.state(), event));
            views.set(
                    i,
                    seen.map(open -> open.equals(event)
                                    ? stored
                                    : stored.showing(game.rules().events().nameOf(open), Payloads.encode(open)))
                            .orElseGet(stored::hidden));
        }
        return views;
    }

    /** The same for a game that may be damaged. One that cannot be read is shown whole, if it can have no secrets. */
    public List<EventView> events(StoredGame stored, Viewer viewer, boolean operator, int after) {
        try {
            return events(Game.open(stored, types.rulebook()), viewer, after);
        } catch (DamagedGame | UnknownFormat e) {
            String type = stored.header().type();
            boolean open = !types.plugIns().containsKey(type)
                    && types.find(type)
                            .filter(known -> known.seats().equals(Seats.ONE))
                            .isPresent();
            if (open || operator) {
                return EventView.after(after, stored);
            }
            throw e;
        }
    }

    /** What the viewer may see of one of the game's states. */
    public <S extends GameState> @Nullable Object state(Game<S, ?, ?> game, S state, Viewer viewer) {
        if (HostedMatch.of(game.rules(), state)
                .filter(table -> table.match().game() == null)
                .isPresent()) {
            return null;
        }
        return RulesFailed.guard(
                game.type(), () -> stories.sight(game, viewer.seatIn(game)).view(state));
    }

    public <S extends GameState> List<MoveView> moves(Game<S, ?, ?> game, Viewer viewer) {
        int seat = viewer.seatIn(game);
        List<Move> moves = Definitions.moves(types.of(game.rules()), game.state(), seat);
        List<String> labels = stories.labels(viewer.language(), game, seat, moves);
        return IntStream.range(0, moves.size())
                .mapToObj(i -> MoveView.of(game.type(), moves.get(i), labels.get(i), viewer.language()))
                .toList();
    }

    private GameView view(Game<?, ?, ?> game, Viewer viewer, int version, @Nullable List<EventView> events) {
        return view(game, viewer, version, text(game, viewer, version), events);
    }

    private <S extends GameState> GameView view(
            Game<S, ?, ?> game, Viewer viewer, int version, String text, @Nullable List<EventView> events) {
        boolean latest = version == game.events().size();
        S state = latest ? game.state() : game.stateAt(version);
        Object seen = state(game, state, viewer);
        Header header = game.stored().header();
        String whyNot = unranked.apply(game);
        return new GameView(
                game.number(),
                header.id(),
                header.type(),
                owner(game, viewer).name(),
                state.status().id(),
                state.step(),
                version,
                header.origin(),
                whyNot == null,
                whyNot,
                header.commitment(),
                stories.sight(game, 0).open() ? game.stored().seed() : null,
                game.stored().receipt(),
                beside(game, state, seen, viewer),
                seen,
                latest ? moves(game, viewer) : List.of(),
                text,
                events);
    }

    private @Nullable Object beside(Game<?, ?, ?> game, GameState state, @Nullable Object seen, Viewer viewer) {
        return HostedMatch.of(game.rules(), state)
                .<Object>map(match -> tables.of(game, match, stories.namesIn(game), viewer))
                .orElse(seen instanceof Unwrapped ? seen : null);
    }

    private String text(Game<?, ?, ?> game, Viewer viewer, int version) {
        List<StoredEvent> stored = game.stored().events();
        int from = version - 1;
        while (version <= stored.size()
                && from > Math.max(0, version - TOLD_EVENTS)
                && stored.get(from - 1).command() == stored.get(version - 1).command()) {
            from--;
        }
        List<String> lines = stories.between(viewer.language(), game, viewer.seatIn(game), from, version);
        return String.join("\n", lines.subList(Math.max(0, lines.size() - TOLD_LINES), lines.size()))
                .strip();
    }

    private Player owner(Game<?, ?, ?> game, Viewer viewer) {
        Player player = viewer.player();
        return player != null && player.id().equals(game.stored().header().player())
                ? player
                : owners.apply(game.stored());
    }
}

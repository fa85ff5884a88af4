package dev.rollbook.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Status;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Play;
import dev.rollbook.projections.GameFilter;
import dev.rollbook.projections.GameLists;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.text.Language;
import dev.rollbook.views.EventView;
import dev.rollbook.views.GameViews;
import dev.rollbook.views.Viewer;
import dev.rollbook.web.http.Caller;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The games that a caller may look at: a player's own, and all of them for the operator. */
@Component
public final class VisibleGames {
    private final Play play;
    private final GameViews views;
    private final Rulebook rulebook;
    private final GameLists lists;

    VisibleGames(Play play, GameViews views, Rulebook rulebook, GameLists lists) {
        this.play = play;
        this.views = views;
        this.rulebook = rulebook;
        this.lists = lists;
    }

    /** The game as it is stored, even if it is damaged. It holds the seed, so it is never an answer itself. */
    public StoredGame record(Caller caller, long number) {
        StoredGame stored = play.record(number);
        return caller.isOperator() ? stored : ownedBy(caller.asPlayer(), stored);
    }

    public Game<?, ?, ?> open(Caller caller, long number) {
        return open(record(caller, number));
    }

    public Game<?, ?, ?> open(StoredGame stored) {
        return Game.open(stored, rulebook);
    }

    /** A filter that is null or empty matches every game. */
    public Page<ListedGame> list(
            @Nullable Player player, @Nullable String type, @Nullable String status, Paging paging) {
        GameFilter filter = new GameFilter(
                player == null ? null : player.id(),
                choice("type", type, rulebook.types(), id -> id),
                choice("status", status, List.of(Status.values()), Status::id),
                paging.number());
        return paging.page(count -> lists.list(filter, count, 0), ListedGame::game);
    }

    public Page<EventView> events(Caller caller, long number, Paging paging) {
        StoredGame stored = record(caller, number);
        int after = (int) Math.min(requireNonNullElse(paging.number(), 0L), Integer.MAX_VALUE);
        return paging.page(
                count ->
                        views
                                .events(stored, new Viewer(caller.player(), Language.EN), caller.isOperator(), after)
                                .stream()
                                .limit(count)
                                .toList(),
                EventView::version);
    }

    public List<String> types() {
        return rulebook.types();
    }

    private static StoredGame ownedBy(Player player, StoredGame stored) {
        if (!stored.header().player().equals(player.id())) {
            throw new Rejection("game.not-yours", stored.number());
        }
        return stored;
    }

    private static <T> @Nullable T choice(
            String name, @Nullable String typed, List<T> options, Function<T, String> id) {
        if (typed == null || typed.isBlank()) {
            return null;
        }
        return options.stream()
                .filter(option -> id.apply(option).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new Rejection("request.parameter", name, Characters.excerpt(typed)));
    }
}

package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.pages.GameLine;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Status;
import dev.rollbook.play.matches.Sharing;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The games that a caller may look at: those that they own or sit in, those that their link opens, and all of them for the operator. */
@Component
public final class VisibleGames {

    private final Stories stories;
    private final GameViews views;
    private final Rulebook rulebook;
    private final GameLists lists;
    private final Sharing sharing;
    private final HttpServletRequest request;
    private final Games games;

    VisibleGames(
            Stories stories,
            GameViews views,
            Rulebook rulebook,
            GameLists lists,
            Sharing sharing,
            HttpServletRequest request,
            Games games) {
        this.sharing = sharing;
        this.request = request;
        this.stories = stories;
        this.views = views;
        this.rulebook = rulebook;
        this.lists = lists;
        this.games = games;
    }

    /** The game as it is stored, even if it is damaged. It holds the seed, so it is never an answer itself. */
    public StoredGame record(Caller caller, long number) {
        return record(caller, linkOf(request), number);
    }

    public StoredGame record(Caller caller, @Nullable String link, long number) {
        StoredGame stored = games.record(number);
        check(caller, link, stored);
        return stored;
    }

    /** The invitation or share link that a request presents. One only ever lets its holder read. */
    public static @Nullable String linkOf(HttpServletRequest request) {
        return request.getMethod().matches("GET|HEAD") ? request.getParameter("link") : null;
    }

    public void check(Caller caller, @Nullable String link, StoredGame game) {
        Player player = caller.player();
        if (caller.isOperator() || (player != null && sharing.isMember(player, game.number(), game.header()))) {
            return;
        }
        if (link == null || !sharing.opens(link, game.number())) {
            throw link == null
                    ? new Rejection(player == null ? "auth.required" : "game.not-yours", game.number())
                    : new Rejection("link.unknown");
        }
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
                choice("type", type, types(type), id -> id),
                choice("status", status, List.of(Status.values()), Status::id),
                paging.number());
        return paging.page(count -> lists.list(filter, count, 0), ListedGame::game);
    }

    public Page<GameLine> withHeadlines(Page<ListedGame> listed, Language language) {
        return listed.map(game -> new GameLine(game, stories.headline(language, game)));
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

    /** The types that can be run, and this one too if the store has games of it: their plug-in may be gone. */
    public List<String> types(@Nullable String typed) {
        String type = requireNonNullElse(typed, "").strip().toLowerCase(Locale.ROOT);
        List<String> known = rulebook.types();
        boolean gone = !type.isEmpty()
                && !known.contains(type)
                && lists.latest(new GameFilter(null, type, null, null)).isPresent();
        return gone ? Lists.with(known, type) : known;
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

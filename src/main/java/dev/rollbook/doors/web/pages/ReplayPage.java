package dev.rollbook.doors.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.text.Steps;
import dev.rollbook.doors.text.Stories;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.GameState;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.GameLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

@Controller
class ReplayPage {

    /**
     * A game as pages draw it: one frame for each round or turn. {@code status} is in the reader's language.
     *
     * @param forkable for each frame, whether a fork from its step starts just as it shows
     * @param parent the number of the game that this one goes on from, if this store has it
     * @param kept how many frames are left out of both lists, as {@link KeptFrames} tells
     */
    record Timeline(
            GameView game,
            String status,
            List<?> frames,
            List<Boolean> forkable,
            @Nullable Long parent,
            int kept,
            String mark) {}

    /** {@code lines} tell what happened in the step, and {@code situation} where that left the game. */
    private record Frame(
            int step,
            int version,
            List<String> lines,
            List<String> situation,
            @Nullable Object state) {}

    private final VisibleGames games;
    private final GameViews views;
    private final GameLists lists;
    private final Players players;
    private final Stories stories;
    private final Forks forks;
    private final List<GameOnWeb> modules;

    ReplayPage(
            VisibleGames games,
            GameViews views,
            GameLists lists,
            Players players,
            Stories stories,
            Forks forks,
            List<GameOnWeb> modules) {
        this.games = games;
        this.views = views;
        this.lists = lists;
        this.players = players;
        this.stories = stories;
        this.forks = forks;
        this.modules = modules;
    }

    /** Needs only the game's header, so a damaged game still gets its page and its verdict. */
    @GetMapping("/games/{game}")
    ModelAndView viewer(Caller caller, @PathVariable long game, @RequestParam @Nullable String link) {
        return pageOf(caller, games.record(caller, game), link);
    }

    /** @param link the invitation or share link that the reader came with, which the page passes on */
    ModelAndView pageOf(Caller caller, StoredGame stored, @Nullable String link) {
        long game = stored.number();
        String linkQuery = link == null ? "" : "?link=" + UriUtils.encode(link, UTF_8);
        Optional<String> ownPage = module(stored.header().type()).flatMap(own -> own.pageOf(game));
        if (ownPage.isPresent()) {
            return new ModelAndView("redirect:" + ownPage.get() + linkQuery);
        }
        Player owner = players.ownerOf(stored);
        Player viewer = caller.player();
        return new ModelAndView(
                        "replay",
                        Map.of(
                                "number", game,
                                "gameType", stored.header().type(),
                                "header", stored.header(),
                                "origin", stored.header().origin(),
                                "imported", stored.imported(),
                                "owner", owner.name(),
                                "own", viewer != null && viewer.id().equals(owner.id())))
                .addObject("unranked", lists.whyUnranked(game))
                .addObject("link", link)
                .addObject("linkQuery", linkQuery);
    }

    @GetMapping("/games/{game}/timeline")
    @ResponseBody
    Timeline timeline(Caller caller, @PathVariable long game, @RequestParam @Nullable String have, Viewer viewer) {
        return timeline(games.open(caller, game), viewer, have);
    }

    private <S extends GameState, C, E> Timeline timeline(Game<S, C, E> game, Viewer viewer, @Nullable String have) {
        GameView view = views.untold(game, viewer, false);
        List<Steps.Step<S, E>> steps = Steps.of(game);
        List<?> frames = module(game.type())
                .flatMap(own -> own.frames(game, viewer.language()))
                .orElseGet(() -> frames(game, steps, viewer));
        List<Boolean> forkable = steps.stream()
                .map(step -> step.complete() && Forks.canFork(game.rules(), step.state()))
                .toList();
        KeptFrames kept = KeptFrames.among(frames, have);
        return new Timeline(
                view,
                viewer.language().word("status", view.status()),
                kept.leftOutOf(frames),
                kept.leftOutOf(forkable),
                forks.parentOf(game).orElse(null),
                kept.count(),
                kept.mark());
    }

    private Optional<GameOnWeb> module(String type) {
        return modules.stream().filter(own -> own.type.equals(type)).findFirst();
    }

    private <S extends GameState, C, E> List<Frame> frames(
            Game<S, C, E> game, List<Steps.Step<S, E>> steps, Viewer viewer) {
        int seat = viewer.seatIn(game);
        List<Stories.Passage> passages = new ArrayList<>();
        stories.tell(viewer.language(), game, seat, 0, game.version(), passages::add);
        return steps.stream()
                .map(step -> new Frame(
                        step.number(),
                        step.version(),
                        step.moments().stream()
                                .flatMap(moment -> passages.get(moment.version() - 1).lines().stream())
                                .toList(),
                        stories.situation(viewer.language(), game, seat, step.state()),
                        views.state(game, step.state(), viewer)))
                .toList();
    }
}

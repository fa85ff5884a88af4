package dev.rollbook.doors.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.zxing.WriterException;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Registrations;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Enrolment.Door;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.matches.Rematches;
import dev.rollbook.play.matches.Sharing;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredGame;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

/** The lobby, the table of any match, and the pages that invitations and share links open. */
@Controller
class MatchPages {
    record Name(@Nullable String name) {}

    private final VisibleGames games;
    private final Players players;
    private final GameLinks links;
    private final Lobby lobby;
    private final Rematches rematches;
    private final Shelf shelf;
    private final ReplayPage replays;
    private final Registrations registrations;
    private final WebSettings settings;
    private final Games journal;
    private final Sharing sharing;
    private final List<GameOnWeb> modules;

    MatchPages(
            VisibleGames games,
            Players players,
            GameLinks links,
            Lobby lobby,
            Rematches rematches,
            Shelf shelf,
            ReplayPage replays,
            Registrations registrations,
            WebSettings settings,
            Games journal,
            Sharing sharing,
            List<GameOnWeb> modules) {
        this.games = games;
        this.players = players;
        this.links = links;
        this.lobby = lobby;
        this.rematches = rematches;
        this.shelf = shelf;
        this.replays = replays;
        this.registrations = registrations;
        this.settings = settings;
        this.journal = journal;
        this.sharing = sharing;
        this.modules = modules;
    }

    @GetMapping("/lobby")
    ModelAndView lobby(Caller caller) {
        return new ModelAndView("lobby", "tables", lobby.of(caller.player()));
    }

    @GetMapping("/matches/{game}")
    ModelAndView table(Caller caller, @PathVariable long game, @RequestParam @Nullable String link, Language language) {
        return pageOf(caller, games.record(caller, game), link, language);
    }

    @GetMapping({"/join/{token}", "/watch/{token}"})
    ModelAndView follow(Caller caller, @PathVariable String token, Language language) {
        GameLink link = links.find(token).orElseThrow(() -> new Rejection("link.unknown"));
        return pageOf(caller, journal.record(link.gameId()), token, language);
    }

    /** Whoever holds an invitation needs only a name to be a player. */
    @PostMapping("/join/{token}")
    @ResponseBody
    Name giveName(
            @PathVariable String token,
            @RequestBody Name body,
            Retry retry,
            HttpServletRequest request,
            HttpServletResponse response) {
        Door door = vouches(invitation(token).gameId()) ? Door.MEMBERS_INVITATION : Door.MATCH;
        return new Name(registrations
                .invited(request, response, retry, requireNonNullElse(body.name(), ""), door)
                .name());
    }

    @GetMapping("/join/{token}/qr.svg")
    ResponseEntity<byte[]> qrCode(@PathVariable String token) throws WriterException {
        invitation(token);
        return QrCode.image(settings.site().resolve(GameLink.Kind.INVITE.path(UriUtils.encode(token, UTF_8))));
    }

    /** A game of one seat has no table, and is watched in the replay viewer. */
    private ModelAndView pageOf(Caller caller, StoredGame game, @Nullable String link, Language language) {
        ModelAndView page = replays.pageOf(caller, game, link);
        Shelf.Entry entry = shelf.find(game.header().type(), language);
        if (entry != null && entry.match()) {
            page.setViewName("match");
            page.addObject("invited", links.invites(link, game.number()))
                    .addObject("whole", sharing.wholeOf(game.number()).orElse(null))
                    .addObject(
                            "challenger",
                            Optional.ofNullable(caller.player())
                                    .flatMap(reader -> rematches.offeredTo(reader, game))
                                    .orElse(null));
        }
        return page;
    }

    /** Anyone can take a listed match's invitation from the lobby, and a guest is no member. */
    private boolean vouches(long number) {
        Game<?, ?, ?> game = journal.load(number);
        return modules.stream().anyMatch(module -> module.vouches(game))
                || HostedMatch.open(game)
                        .map(Match::agreed)
                        .filter(terms ->
                                !terms.listed() && !players.get(terms.host()).hasGuestName())
                        .isPresent();
    }

    private GameLink invitation(String token) {
        return links.find(token)
                .filter(link -> link.kind() == GameLink.Kind.INVITE)
                .orElseThrow(() -> new Rejection("link.unknown"));
    }
}

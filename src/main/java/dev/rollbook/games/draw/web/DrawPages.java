package dev.rollbook.games.draw.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.WriterException;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.pages.GameLine;
import dev.rollbook.doors.web.pages.QrCode;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.DrawSummary;
import dev.rollbook.games.draw.StoredDraws;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

/** The form that opens a draw, and the page of one, by its number or by either of its links. */
@Controller
class DrawPages extends GameOnWeb {

    private static final String OWN_DRAWS = "5";

    private final VisibleGames games;
    private final StoredDraws stored;
    private final DrawAccess access;
    private final GameLinks links;
    private final WebSettings settings;

    DrawPages(VisibleGames games, StoredDraws stored, DrawAccess access, GameLinks links, WebSettings settings) {
        super(DrawRules.TYPE, "/draw", DrawSummary.class);
        this.games = games;
        this.stored = stored;
        this.access = access;
        this.links = links;
        this.settings = settings;
    }

    @GetMapping("/draw")
    ModelAndView form(Caller caller, Language language) {
        Player player = caller.player();
        List<GameLine> own = player == null
                ? List.of()
                : games.withHeadlines(games.list(player, type, null, new Paging(null, OWN_DRAWS)), language)
                        .items();
        return new ModelAndView("games/draw/new", "own", own);
    }

    @GetMapping("/draws/{game}")
    ModelAndView byNumber(@PathVariable long game, @RequestParam @Nullable String link) {
        access.reader(game, new DrawLink(link));
        boolean isPrivate = link != null && linkOf(link).kind() == GameLink.Kind.ORGANISER;
        return new ModelAndView("games/draw/draw", "number", game)
                .addObject("gameType", type)
                .addObject("id", stored.get(game).stored().header().id())
                .addObject("isPrivate", isPrivate)
                .addObject("link", link);
    }

    @GetMapping({"/draw/{token}", "/organise/{token}"})
    ModelAndView byLink(@PathVariable String token) {
        return byNumber(linkOf(token).gameId(), token);
    }

    @GetMapping("/draw/{token}/qr.svg")
    ResponseEntity<byte[]> qrCode(@PathVariable String token) throws WriterException {
        linkOf(token);
        return QrCode.image(settings.site().resolve("/draw/" + UriUtils.encode(token, UTF_8)));
    }

    @Override
    public Optional<String> pageOf(long game) {
        return Optional.of("/draws/" + game);
    }

    /** A link stands in for a token here, which {@link DrawAccess} checks. */
    @Override
    public List<String> publicRoutes() {
        return List.of("/api/v1/draws/{game}/**");
    }

    private GameLink linkOf(String token) {
        return links.find(token).orElseThrow(() -> new Rejection("link.unknown"));
    }
}

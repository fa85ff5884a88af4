package dev.rollbook.doors.web.api;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.Sharing;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Links")
@RestController
@RequestMapping("/api/v1")
class LinkApi {

    /** Reading routes of the game take the {@code token} as their parameter {@code link}. */
    record IssuedLink(URI url, String token) {}

    record StandingLink(@Nullable URI url) {}

    record LinkTarget(long game, String kind) {}

    private final GameLinks links;
    private final Sharing sharing;
    private final WebSettings settings;

    LinkApi(GameLinks links, Sharing sharing, WebSettings settings) {
        this.links = links;
        this.sharing = sharing;
        this.settings = settings;
    }

    @Operation(summary = "The game that an invitation or a share link opens")
    @SecurityRequirements
    @GetMapping("/links/{token}")
    LinkTarget target(@PathVariable String token) {
        GameLink link = links.find(token).orElseThrow(() -> new Rejection("link.unknown"));
        return new LinkTarget(link.gameId(), link.kind().id());
    }

    @Operation(
            summary = "A link at which anyone can watch the game",
            description = "Asked again, it gives the same one.")
    @PostMapping("/games/{game}/share")
    IssuedLink share(Player player, @PathVariable long game) {
        return issued(GameLink.Kind.SHARE, sharing.issue(player, game, GameLink.Kind.SHARE));
    }

    @Operation(summary = "The game's share link, if it has one")
    @GetMapping("/games/{game}/share")
    StandingLink sharedAt(Player player, @PathVariable long game) {

        return new StandingLink(sharing.standing(player, game, GameLink.Kind.SHARE)
                .map(token -> issued(GameLink.Kind.SHARE, token).url())
                .orElse(null));
    }

    @Operation(summary = "Withdraw the game's share link")
    @DeleteMapping("/games/{game}/share")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unshare(Player player, @PathVariable long game) {
        sharing.withdraw(player, game, GameLink.Kind.SHARE);
    }

    @Operation(summary = "The match's invitation, or a new one if it was withdrawn", description = "For the host.")
    @PostMapping("/games/{game}/invite")
    IssuedLink invite(Player player, @PathVariable long game) {
        return issued(GameLink.Kind.INVITE, sharing.issue(player, game, GameLink.Kind.INVITE));
    }

    @Operation(summary = "Withdraw the match's invitation", description = "For the host.")
    @DeleteMapping("/games/{game}/invite")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void uninvite(Player player, @PathVariable long game) {
        sharing.withdraw(player, game, GameLink.Kind.INVITE);
    }

    private IssuedLink issued(GameLink.Kind kind, String token) {
        return new IssuedLink(settings.site().resolve(kind.path(token)), token);
    }
}

package dev.rollbook.games.draw.web;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.members.Scope;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import jakarta.servlet.http.HttpServletRequest;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the current request may do with a draw. The link is checked before anything is said of the draw. */
@Component
final class DrawAccess {

    private final GameLinks links;
    private final WebSettings settings;
    private final Games games;
    private final Store store;
    private final Cookies cookies;
    private final HttpServletRequest request;

    DrawAccess(
            GameLinks links,
            WebSettings settings,
            Games games,
            Store store,
            Cookies cookies,
            HttpServletRequest request) {
        this.links = links;
        this.settings = settings;
        this.games = games;
        this.store = store;
        this.cookies = cookies;
        this.request = request;
    }

    /** Refuses anyone who may not see the draw. */
    DrawViews.Reader reader(long game, DrawLink link) {
        Caller caller = Caller.of(request);
        Optional<GameLink.Kind> kind = Optional.ofNullable(link.link())
                .flatMap(links::find)
                .filter(found -> found.gameId() == game)
                .map(GameLink::kind)
                .filter(found -> found != GameLink.Kind.ORGANISER || !hasBarredOwner(game));
        boolean own = caller.isOperator() || owns(caller.player(), game);
        if (!own && kind.isEmpty()) {
            throw link.link() == null
                    ? new Rejection(caller.isStranger() ? "auth.required" : "game.not-yours", game)
                    : new Rejection("link.unknown");
        }
        // The private link would turn a token that only reads into one that writes.
        boolean writes = caller.tokens().stream().allMatch(token -> token.scope() == Scope.ALL);
        boolean organises = (own && writes) || kind.equals(Optional.of(GameLink.Kind.ORGANISER));
        UnaryOperator<String> address = path -> settings.site().resolve(path).toString();
        return new DrawViews.Reader(cookies.language(request), ZoneId.systemDefault(), address, organises);
    }

    /** Refuses anyone but its owner, the operator and whoever holds the private link. */
    DrawViews.Reader organiser(long game, DrawLink link) {
        DrawViews.Reader reader = reader(game, link);
        if (!reader.organises()) {
            throw new Rejection("game.not-yours", game);
        }
        return reader;
    }

    private boolean owns(@Nullable Player player, long game) {
        return player != null && games.header(game).player().equals(player.id());
    }

    /** The private link acts in the owner's name, so it must not take them past a ban. */
    private boolean hasBarredOwner(long game) {
        UUID owner = games.header(game).player();
        return store.read(tx -> Account.of(tx, owner)).isBarred();
    }
}

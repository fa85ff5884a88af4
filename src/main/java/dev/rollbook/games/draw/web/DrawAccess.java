package dev.rollbook.games.draw.web;

import static java.util.Objects.requireNonNullElseGet;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.DrawViews;
import dev.rollbook.members.Scope;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import java.net.URI;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** What a request may do with a draw. The link is checked before anything is said of the draw. */
@Component
final class DrawAccess {

    private final GameLinks links;
    private final WebSettings settings;
    private final Games games;
    private final Store store;

    DrawAccess(GameLinks links, WebSettings settings, Games games, Store store) {
        this.links = links;
        this.settings = settings;
        this.games = games;
        this.store = store;
    }

    /** Refuses anyone who may not see the draw. */
    DrawViews.Reader reader(Caller caller, long game, DrawLink link, Language language) {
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
        return new DrawViews.Reader(
                language, ZoneId.systemDefault(), path -> site().resolve(path).toString(), organises);
    }

    /** Refuses anyone but its owner, the operator and whoever holds the private link. */
    DrawViews.Reader organiser(Caller caller, long game, DrawLink link, Language language) {
        DrawViews.Reader reader = reader(caller, game, link, language);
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

    private URI site() {
        return requireNonNullElseGet(
                settings.publicUrl(),
                () -> ServletUriComponentsBuilder.fromCurrentContextPath()
                        .build()
                        .toUri());
    }
}

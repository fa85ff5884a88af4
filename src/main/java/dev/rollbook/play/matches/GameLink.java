package dev.rollbook.play.matches;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A secret that opens one game to whoever holds it. The host has to see it again, so it is not hashed. */
@Entity
@Table(name = "game_links")
@IdClass(GameLink.Key.class)
public final class GameLink {

    public enum Kind {
        /** Shows a match, and lets its holder join. */
        INVITE("/join/"),
        /** Shows any game. */
        SHARE("/watch/"),
        /** Lets its holder act as the game's owner, on the routes of a game that offers it. */
        ORGANISER("/organise/");

        private final String page;

        Kind(String page) {
            this.page = page;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String path(String token) {
            return page + token;
        }
    }

    record Key(long gameId, String kind) {}

    @Id
    long gameId;

    @Id
    String kind;

    @Nullable
    String token;

    GameLink() {}

    GameLink(long gameId, Kind kind, @Nullable String token) {
        this.gameId = gameId;
        this.kind = kind.id();
        this.token = token;
    }

    public long gameId() {
        return gameId;
    }

    public Kind kind() {
        return Kind.valueOf(kind.toUpperCase(Locale.ROOT));
    }
}

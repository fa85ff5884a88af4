package dev.rollbook.doors.web.api;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a game that is built with Rollbook adds to the generic pages and routes. A game needs none. */
public abstract class GameOnWeb {

    /**
     * A table on a player's page in the admin console.
     *
     * @param columns the headings, separated by commas
     * @param cursor the parameter that pages through it
     */
    public record Listing(String id, String heading, String columns, String cursor, Page<Row> rows) {

        /** A {@code time} goes in the last column. */
        public record Row(
                long game, List<Object> cells, @Nullable Instant time) {}
    }

    public record Onward(String address, String words) {}

    public final String type;

    /** The address of its own page. */
    public final String page;

    /** The class of its state's view, for the API's description. */
    public final Class<?> view;

    protected GameOnWeb(String type, String page, Class<?> view) {
        this.type = type;
        this.page = page;
        this.view = view;
    }

    /** The address of one game, if a page of its own takes the place of the replay viewer. */
    public Optional<String> pageOf(long game) {
        return Optional.empty();
    }

    /** Those of its routes that need no token. */
    public List<String> publicRoutes() {
        return List.of();
    }

    /** Whether its invitation makes a member of a stranger, where registration is by invitation. */
    public boolean vouches(Game<?, ?, ?> game) {
        return false;
    }

    /** The field of {@code /me} that holds the number of the player's current game. */
    public Optional<String> currentField() {
        return Optional.empty();
    }

    /** A link for the home page, if the player can go on from a game that has ended. */
    public Optional<Onward> onward(Player player, Language language) {
        return Optional.empty();
    }

    /** What its own script draws, one for each of the game's {@link Steps}. */
    public Optional<List<?>> frames(Game<?, ?, ?> game, Language language) {
        return Optional.empty();
    }

    public List<Listing> listings(Player player, Map<String, String> cursors, Language language) {
        return List.of();
    }
}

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
public interface GameOnWeb {

    /**
     * A table on a player's page in the admin console.
     *
     * @param columns the headings, separated by commas
     * @param cursor the parameter that pages through it
     */
    record Listing(String id, String heading, String columns, String cursor, Page<Row> rows) {

        /** A {@code time} goes in the last column. */
        public record Row(
                long game, List<Object> cells, @Nullable Instant time) {}
    }

    record Onward(String address, String words) {}

    String type();

    /** The address of its own page. */
    String page();

    /** The address of one game, if a page of its own takes the place of the replay viewer. */
    default Optional<String> pageOf(long game) {
        return Optional.empty();
    }

    /** The class of its state's view, for the API's description. */
    Class<?> view();

    /** Those of its routes that need no token. */
    default List<String> publicRoutes() {
        return List.of();
    }

    /** Whether its invitation makes a member of a stranger, where registration is by invitation. */
    default boolean vouches(Game<?, ?, ?> game) {
        return false;
    }

    /** The field of {@code /me} that holds the number of the player's current game. */
    default Optional<String> currentField() {
        return Optional.empty();
    }

    /** A link for the home page, if the player can go on from a game that has ended. */
    default Optional<Onward> onward(Player player, Language language) {
        return Optional.empty();
    }

    /** What its own script draws, one for each of the game's {@link Steps}. */
    default Optional<List<?>> frames(Game<?, ?, ?> game, Language language) {
        return Optional.empty();
    }

    default List<Listing> listings(Player player, Map<String, String> cursors, Language language) {
        return List.of();
    }
}

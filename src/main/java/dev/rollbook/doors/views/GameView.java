package dev.rollbook.doors.views;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as one viewer may see it.
 *
 * @param unranked why it does not count, or null
 * @param seed null until the game is over
 * @param beside fields of the game's own that stand beside these
 * @param state null while a match has not begun
 * @param text what the latest command did, in the viewer's language
 * @param events in the answer to a command, the events that it made
 */
public record GameView(
        long game,
        UUID id,
        String type,
        String player,
        String status,
        int step,
        int version,
        String origin,
        boolean ranked,
        @Nullable String unranked,
        String commitment,
        @Nullable String seed,
        String receipt,
        @JsonUnwrapped @Nullable Object beside,
        @Nullable Object state,
        List<MoveView> moves,
        String text,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<EventView> events) {}

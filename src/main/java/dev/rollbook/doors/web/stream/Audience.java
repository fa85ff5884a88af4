package dev.rollbook.doors.web.stream;

import dev.rollbook.doors.views.EventView;
import dev.rollbook.members.Token;
import dev.rollbook.record.journal.Game;
import java.util.List;

/**
 * Someone who watches a game.
 *
 * @param tokens the watching ends when one of these stops working
 */
public record Audience(List<Token> tokens, Sight sight) {

    /** What this viewer may see. It must hold no game, since it lives as long as the watching. */
    public interface Sight {
        /** The events after that version. A rejection ends the watching. */
        List<EventView> eventsAfter(int version, Game<?, ?, ?> game);
    }
}

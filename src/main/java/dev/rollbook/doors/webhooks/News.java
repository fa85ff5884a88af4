package dev.rollbook.doors.webhooks;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.tasks.StoredMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a webhook tells. It holds only what a spectator may see.
 *
 * @param data for programs
 * @param lines for people, as plain text
 * @param path of the page to which it leads, if there is one
 */
public record News(
        Object data, List<String> lines, @Nullable String path) {

    /** A bean that knows which moves are news. It tells them when they are sent, so no name waits in the queue. */
    public interface Source {

        /** The events that it can tell, such as {@code match.ended}. */
        List<String> events();

        /** Those of them that this move is. It is asked of every move, so it must be quick. */
        List<String> eventsOf(StoredMove move);

        /** {@code game} is as that move left it. */
        News tell(String event, Game<?, ?, ?> game, Language language);
    }
}

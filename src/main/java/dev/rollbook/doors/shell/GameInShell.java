package dev.rollbook.doors.shell;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Reason;
import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;

/** What a game that is built with Rollbook adds to the shell's completions and hints. A game needs none. */
public interface GameInShell {

    String type();

    /** The values of an option of one of its own commands. */
    default List<Candidate> forOption(String command, String option) {
        return List.of();
    }

    /** The message that says what to type after a move. */
    Optional<Reason> next(GameState state);
}

package dev.rollbook.archive;

import dev.rollbook.audit.Replay;
import dev.rollbook.journal.Game;
import dev.rollbook.table.Match;
import java.util.List;
import java.util.UUID;

/** Who is in a game. An export holds a line for each of them. */
final class Participants {

    private Participants() {}

    /** The owner comes first. */
    static List<UUID> of(Replay replay) {
        Game<?, ?, ?> game = replay.game();
        return game == null ? List.of(replay.stored().header().player()) : Match.everyoneIn(game);
    }
}

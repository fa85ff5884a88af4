package dev.rollbook.proof.archive;

import dev.rollbook.play.table.Match;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.record.journal.Game;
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

package dev.rollbook.archive;

import dev.rollbook.audit.Replay;
import java.util.List;
import java.util.UUID;

/** Who is in a game. An export holds a line for each of them. */
final class Participants {

    private Participants() {}

    /** The owner comes first. */
    static List<UUID> of(Replay replay) {
        return List.of(replay.stored().header().player());
    }
}

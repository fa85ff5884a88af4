package dev.rollbook.play.bots;

import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Plays whole games in memory, and keeps count. */
public interface Bot {

    Game<?, ?, ?> play(UUID player, Seed seed, Instant at);

    List<WinRate> tallies();
}

package dev.rollbook.simulation;

import dev.rollbook.journal.Game;
import dev.rollbook.journal.Seed;
import java.util.List;
import java.util.UUID;

/** Plays whole games in memory, and keeps count. */
public interface Bot {

    Game<?, ?, ?> play(UUID player, Seed seed);

    List<Tally> tallies();
}

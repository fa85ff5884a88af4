package dev.rollbook.games.race;

import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.play.bots.Bot;
import dev.rollbook.play.bots.WinRate;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** Counts wins by lane. A tie is a win for each. */
public final class RaceBot implements Bot {

    private final StartRace race;
    private final List<WinRate> lanes = new ArrayList<>();

    public RaceBot(int cars, int rounds) {
        List<String> names =
                IntStream.rangeClosed(1, cars).mapToObj(lane -> "#" + lane).toList();
        race = new StartRace(names, rounds, false);
        IntStream.rangeClosed(1, cars).forEach(lane -> lanes.add(WinRate.none("lane", String.valueOf(lane))));
    }

    @Override
    public Game<?, ?, ?> play(UUID player, Seed seed, Instant at) {
        Game<RaceState, ?, ?> game = Game.blank(RaceRules.LATEST, player, seed).after(race, at);
        for (int lane = 0; lane < lanes.size(); lane++) {
            boolean won = game.state().winners().contains(race.names().get(lane));
            lanes.set(lane, lanes.get(lane).plus(won));
        }
        return game;
    }

    @Override
    public List<WinRate> tallies() {
        return List.copyOf(lanes);
    }
}

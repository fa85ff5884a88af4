package dev.rollbook.games.race;

import dev.rollbook.doors.views.Unwrapped;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.games.race.rules.Track;
import java.util.List;
import java.util.stream.IntStream;

public record RaceView(int round, int rounds, List<RaceHistory.Car> cars, List<String> winners) implements Unwrapped {

    static RaceView of(RaceState race) {
        Track track = race.track();
        List<RaceHistory.Car> cars = IntStream.range(0, track.names().size())
                .mapToObj(lane -> new RaceHistory.Car(
                        track.names().get(lane), track.positions().get(lane)))
                .toList();
        return new RaceView(track.round(), track.rounds(), cars, race.winners());
    }
}

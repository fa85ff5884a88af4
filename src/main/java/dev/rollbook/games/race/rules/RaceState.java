package dev.rollbook.games.race.rules;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Status;
import dev.rollbook.games.race.rules.RaceEvent.CarRegistered;
import dev.rollbook.games.race.rules.RaceEvent.RaceFinished;
import dev.rollbook.games.race.rules.RaceEvent.RaceForked;
import dev.rollbook.games.race.rules.RaceEvent.RaceStarted;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import java.util.List;

/** One record for each phase of a race. */
public sealed interface RaceState extends GameState {

    Track track();

    RaceState after(RaceEvent event);

    default List<String> winners() {
        return List.of();
    }

    @Override
    default Status status() {
        return Status.PLAYING;
    }

    @Override
    default int step() {
        return track().round();
    }

    record NotStarted() implements RaceState {
        @Override
        public Track track() {
            return Track.empty(0);
        }

        @Override
        public RaceState after(RaceEvent event) {
            if (event instanceof RaceStarted started) {
                return new Running(Track.empty(started.rounds()));
            }
            if (event instanceof RaceForked forked) {
                return new Running(forked.track());
            }
            throw new ImpossibleEvent(event);
        }
    }

    record Running(Track track) implements RaceState {
        @Override
        public RaceState after(RaceEvent event) {
            if (event instanceof RoundPlayed played) {
                return new Running(track.after(played));
            }
            if (event instanceof CarRegistered car) {
                return new Running(track.withCar(car.name()));
            }
            if (event instanceof RaceFinished finished) {
                return new Finished(track, finished.winners());
            }
            throw new ImpossibleEvent(event);
        }
    }

    record Finished(Track track, List<String> winners) implements RaceState {
        @Override
        public Status status() {
            return Status.FINISHED;
        }

        @Override
        public RaceState after(RaceEvent event) {
            throw new ImpossibleEvent(event);
        }
    }
}

package dev.rollbook.games.race;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Printable;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceEvent.RaceFinished;
import dev.rollbook.games.race.rules.RaceEvent.RaceForked;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.games.race.rules.Track;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

final class RaceTeller implements Teller<RaceState, RaceEvent> {

    @Override
    public List<String> tell(Words words, RaceState before, RaceEvent event) {
        if (event instanceof RoundPlayed played) {
            List<String> heading = played.round() == 1 ? List.of(words.text("race.heading")) : List.of();
            return Lists.with(Lists.join(heading, lanes(before.track().names(), played.positions())), "");
        }
        if (event instanceof RaceFinished finished) {
            return List.of(winners(words, finished.winners()));
        }
        if (event instanceof RaceForked forked) {
            Track track = forked.track();
            String heading = words.text("race.forked", track.round(), track.rounds());
            return Lists.with(Lists.join(List.of(heading), lanes(track.names(), track.positions())), "");
        }
        return List.of();
    }

    @Override
    public List<String> rolls(Words words, RaceState before, RaceEvent event) {
        if (!(event instanceof RoundPlayed played)) {
            return List.of();
        }
        String rolls = IntStream.range(0, played.rolls().size())
                .mapToObj(lane ->
                        before.track().names().get(lane) + " " + played.rolls().get(lane))
                .collect(joining(", "));
        return List.of(words.text("race.rolls", played.round(), rolls));
    }

    @Override
    public List<String> situation(Words words, RaceState state) {
        Track track = state.track();
        List<String> lines = Lists.join(
                List.of(words.text("race.standing", track.round(), track.rounds())),
                lanes(track.names(), track.positions()));
        return state.isOver() ? Lists.with(lines, winners(words, state.winners())) : lines;
    }

    @Override
    public Optional<String> difference(Words words, RaceState before, RaceEvent stored, RaceEvent replayed) {
        if (stored instanceof RoundPlayed was && replayed instanceof RoundPlayed is) {
            return firstLane(words, "differs.roll", before, was.rolls(), is.rolls())
                    .or(() -> firstLane(words, "differs.position", before, was.positions(), is.positions()));
        }
        if (stored instanceof RaceFinished was && replayed instanceof RaceFinished is) {
            return Optional.of(
                    words.text("differs.winners", String.join(", ", was.winners()), String.join(", ", is.winners())));
        }
        return Optional.empty();
    }

    private static Optional<String> firstLane(
            Words words, String key, RaceState before, List<Integer> stored, List<Integer> replayed) {
        return IntStream.range(0, Math.min(stored.size(), replayed.size()))
                .filter(lane -> !stored.get(lane).equals(replayed.get(lane)))
                .mapToObj(lane -> words.text(
                        key, before.step() + 1, before.track().names().get(lane), stored.get(lane), replayed.get(lane)))
                .findFirst();
    }

    private static List<String> lanes(List<String> names, List<Integer> positions) {
        return IntStream.range(0, names.size())
                .mapToObj(lane -> Printable.of(names.get(lane)) + " : " + "-".repeat(positions.get(lane)))
                .toList();
    }

    private static String winners(Words words, List<String> winners) {
        return words.text("race.winners", String.join(", ", winners));
    }

    @Override
    public Optional<String> label(Words words, RaceState state, Move move) {
        return Optional.of(words.text(move.arguments().isEmpty() ? "race.move.one" : "race.move.rest"));
    }
}

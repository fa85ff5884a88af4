package dev.rollbook.games.competition.rules;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fixtures, round by round. A league has all of them from its start, and a knockout those of the rounds begun. */
public record Schedule(List<List<Fixture>> rounds) {

    static final Schedule EMPTY = new Schedule(List.of());

    static Schedule ofALeague(List<UUID> seeds, int rounds) {
        Schedule schedule = EMPTY;
        for (int round = 0; round < rounds; round++) {
            schedule = schedule.plus(
                    seeds,
                    Pairings.ofALeague(seeds.size(), round).stream()
                            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                            .toList());
        }
        return schedule;
    }

    public Stream<Fixture> all() {
        return rounds.stream().flatMap(List::stream);
    }

    public Fixture get(int number) {
        for (List<Fixture> round : rounds) {
            int place = number - round.get(0).number();
            if (place >= 0 && place < round.size()) {
                return round.get(place);
            }
        }
        throw new Rejection("competition.no-such-fixture", number);
    }

    /** With one more round, in which the first two of the lines meet, then the next two, and so on. */
    Schedule plus(List<UUID> seeds, List<Integer> lines) {
        int before = rounds.stream().mapToInt(List::size).sum();
        List<Fixture> round = IntStream.range(0, lines.size() / 2)
                .mapToObj(at -> new Fixture(
                        before + at + 1,
                        rounds.size() + 1,
                        seeds.get(lines.get(2 * at)),
                        lines.get(2 * at + 1) < seeds.size() ? seeds.get(lines.get(2 * at + 1)) : null,
                        null,
                        List.of(),
                        null))
                .toList();
        return new Schedule(Lists.with(rounds, round));
    }

    Schedule begun(int round, Instant deadline) {
        Fixture.Result bye = new Fixture.Result(Fixture.Outcome.FIRST, Fixture.Cause.BYE);
        return changed(round, fixture -> fixture.until(deadline).with(fixture.second() == null ? bye : null));
    }

    Schedule with(int number, UnaryOperator<Fixture> change) {
        return changed(get(number).round(), fixture -> fixture.number() == number ? change.apply(fixture) : fixture);
    }

    private Schedule changed(int round, UnaryOperator<Fixture> change) {
        List<List<Fixture>> now = new ArrayList<>(rounds);
        now.set(round - 1, rounds.get(round - 1).stream().map(change).toList());
        return new Schedule(List.copyOf(now));
    }
}

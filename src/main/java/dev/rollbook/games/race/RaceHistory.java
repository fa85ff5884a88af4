package dev.rollbook.games.race;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Names;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A player's races, newest first. */
@Component
public final class RaceHistory {

    public record Car(String name, int position) {}

    public record Race(
            long game,
            String status,
            int round,
            int rounds,
            List<Car> cars,
            List<String> winners,
            boolean ranked,
            @Nullable Instant startedAt) {

        /** Such as "pobi 3, woni 1". */
        public String carsInWords() {
            return cars.stream().map(car -> car.name() + " " + car.position()).collect(joining(", "));
        }
    }

    private static final GameLists.Walk BY_CAR = new GameLists.Walk(
            "FROM race_entrants c LEFT JOIN games g ON g.id = c.game_id LEFT JOIN game_summaries s ON s.game_id = c.game_id",
            "c.player_id",
            "c.player_id, c.name, ",
            "c.game_id");

    private final Follower follower;
    private final GameLists lists;

    RaceHistory(Follower follower, GameLists lists) {
        this.lists = lists;
        this.follower = follower;
    }

    /**
     * Up to {@code limit} races.
     *
     * @param car only races with a car of this name
     * @param before only races with a lower game number
     */
    public List<Race> of(UUID player, @Nullable String car, @Nullable Long before, int limit) {
        GameFilter filter = new GameFilter(player, RaceRules.TYPE, null, before);
        return follower.read(tx -> (car == null
                        ? lists.list(tx, filter, Map.of(), limit, 0)
                        : lists.list(tx, filter, BY_CAR, Map.of("c.name = ?", Names.tidy(car)), limit, 0))
                .stream()
                        .map(game -> race(game, RaceCar.TABLE.selectRange(tx, game.game(), game.game())))
                        .toList());
    }

    private static Race race(ListedGame game, List<RaceCar> cars) {
        return new Race(
                game.game(),
                game.status(),
                game.steps(),
                requireNonNullElse(game.plannedSteps(), 0),
                cars.stream().map(car -> new Car(car.name(), car.distance())).toList(),
                cars.stream().filter(RaceCar::won).map(RaceCar::name).toList(),
                game.ranked(),
                game.startedAt());
    }
}

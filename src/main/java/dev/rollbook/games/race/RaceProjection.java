package dev.rollbook.games.race;

import dev.rollbook.engine.Rules;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.games.race.rules.Track;
import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.projections.Projection;
import dev.rollbook.store.Table;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
final class RaceProjection implements Projection<RaceState> {

    @Override
    public Rules<RaceState, ?, ?> rules() {
        return RaceRules.LATEST;
    }

    @Override
    public List<Table<? extends ProjectedRow>> tables() {
        return List.of(RaceCar.TABLE);
    }

    @Override
    public List<ProjectedRow> rows(long game, RaceState race) {
        Track track = race.track();
        List<ProjectedRow> cars = new ArrayList<>();
        for (int i = 0; i < track.names().size(); i++) {
            String name = track.names().get(i);
            cars.add(new RaceCar(
                    game, i + 1, name, track.positions().get(i), race.winners().contains(name)));
        }
        return cars;
    }

    @Override
    public String headline(RaceState race) {
        return String.join(", ", race.winners());
    }

    @Override
    public Integer plannedSteps(RaceState race) {
        return race.track().rounds();
    }
}

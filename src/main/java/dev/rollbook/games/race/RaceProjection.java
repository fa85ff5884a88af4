package dev.rollbook.games.race;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rules;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.games.race.rules.Track;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projection;
import dev.rollbook.record.store.RecordTable;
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
    public List<RecordTable<? extends ProjectedRow>> tables() {
        return List.of(RaceCar.TABLE, RaceEntrant.TABLE);
    }

    @Override
    public List<ProjectedRow> rows(Game<RaceState, ?, ?> game) {
        RaceState race = game.state();
        Track track = race.track();
        List<ProjectedRow> cars = new ArrayList<>();
        List<ProjectedRow> entrants = new ArrayList<>();
        for (int i = 0; i < track.names().size(); i++) {
            String name = track.names().get(i);
            boolean won = race.winners().contains(name);
            cars.add(new RaceCar(game.number(), i + 1, name, track.positions().get(i), won));
            entrants.add(
                    new RaceEntrant(game.number(), i + 1, game.stored().header().player(), name));
        }
        return Lists.join(cars, entrants);
    }

    @Override
    public Integer plannedSteps(RaceState race) {
        return race.track().rounds();
    }
}

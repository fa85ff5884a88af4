package dev.rollbook.games.race;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameDie;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public final class RaceGame implements GameDefinition<RaceState, RaceCommand, RaceEvent> {

    public record RankedCar(long rank, String player, String car, long wins, long races, double winRate) {}

    @Override
    public List<Rules<RaceState, RaceCommand, RaceEvent>> versions() {
        return List.of(RaceRules.LATEST);
    }

    @Override
    public List<GameOption> options() {
        return List.of(
                GameOption.required("names", "pobi,woni,jun"),
                GameOption.number("rounds", 5),
                GameOption.flag("stepped"));
    }

    @Override
    public RaceCommand start(Given options) {
        return new StartRace(
                RaceEntry.names(options.text("names")),
                RaceEntry.rounds(options.text("rounds")),
                options.flag("stepped"));
    }

    @Override
    public Map<String, MoveReader<RaceState, RaceCommand>> moveReaders() {
        return Map.of(
                "advance",
                (state, seat, given) ->
                        new AdvanceRace(given.has("rounds") ? RaceEntry.rounds(given.text("rounds")) : 1));
    }

    @Override
    public List<Move> moves(RaceState state, int seat) {
        int left = state.track().roundsLeft();
        return left == 1
                ? List.of(Move.of("advance"))
                : List.of(Move.of("advance"), Move.of("advance").with("rounds", left));
    }

    @Override
    public boolean isPlayedInTheOpen() {
        return true;
    }

    @Override
    public Object view(RaceState state, int seat) {
        return RaceView.of(state);
    }

    @Override
    public Teller<RaceState, RaceEvent> teller() {
        return new RaceTeller();
    }

    @Override
    public String headline(RaceState race) {
        return String.join(", ", race.winners());
    }

    /** A race counts from its first round, so that finishing only those that one leads gains nothing. */
    @Override
    public List<Score> scores(RaceState state) {
        List<String> cars = state.step() == 0 ? List.of() : state.track().names();
        return cars.stream()
                .map(car -> new Score(1, car, state.winners().contains(car), 0))
                .toList();
    }

    @Override
    public boolean isRanked(RaceState state) {
        return state.track().names().size() > 1;
    }

    @Override
    public Optional<Ranking> ranking() {
        return Optional.of(new Ranking(
                Ranking.Order.WINS,
                s -> new RankedCar(s.rank(), s.player(), s.entrant(), s.wins(), s.starts(), s.winRate()),
                List.of("rank", "car", "player", "wins", "races", "winRate")));
    }

    @Override
    public Optional<GameDie<RaceEvent>> die() {
        return Optional.of(new GameDie<>(
                0, RaceRules.DIE_SIDES, event -> event instanceof RoundPlayed round ? round.rolls() : List.of()));
    }
}

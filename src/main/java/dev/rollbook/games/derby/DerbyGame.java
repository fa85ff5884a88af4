package dev.rollbook.games.derby;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.derby.rules.Derby;
import dev.rollbook.games.derby.rules.DerbyEvent;
import dev.rollbook.games.derby.rules.DerbyRules;
import dev.rollbook.games.derby.rules.RunDerby;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class DerbyGame implements GameDefinition<Derby, RunDerby, DerbyEvent> {

    /** {@code order} is the seats from first to last. */
    public record DerbyView(
            int rounds, int prizes, int round, List<DerbyCar> cars, List<Integer> order, List<Integer> winners) {}

    /** {@code roll} is that of the last round, in which a car that was in no tie may have had none. */
    public record DerbyCar(int seat, int distance, @Nullable Integer roll, boolean moved) {}

    @Override
    public List<Rules<Derby, RunDerby, DerbyEvent>> versions() {
        return List.of(DerbyRules.V1);
    }

    @Override
    public Seats seats() {
        return new Seats(2, Seats.LIMIT);
    }

    @Override
    public List<GameOption> options() {
        return List.of(GameOption.number("rounds", 5), GameOption.number("prizes", 1));
    }

    @Override
    public RunDerby start(Given options) {
        return new RunDerby(
                options.number("rounds", 1, DerbyRules.MAX_ROUNDS), options.number("prizes", 1, Seats.LIMIT));
    }

    @Override
    public Object view(Derby derby, int viewer) {
        List<DerbyCar> cars = IntStream.rangeClosed(1, derby.distances().size())
                .mapToObj(seat -> new DerbyCar(
                        seat,
                        derby.distances().get(seat - 1),
                        derby.rollOf(seat).orElse(null),
                        derby.rollOf(seat).filter(Derby::moves).isPresent()))
                .toList();
        return new DerbyView(derby.rounds(), derby.prizes(), derby.round(), cars, derby.order(), derby.winners());
    }

    @Override
    public Teller<Derby, DerbyEvent> teller() {
        return new DerbyTeller();
    }

    @Override
    public List<Integer> winners(Derby derby) {
        return derby.winners();
    }

    /** The cars that took no prize share the place after the last one. */
    @Override
    public List<List<Integer>> places(Derby derby) {
        return derby.winners().stream().map(List::of).toList();
    }

    @Override
    public boolean isPlayedInTheOpen() {
        return true;
    }

    /** Only the first place is a win, or a derby with a prize for everyone would make everyone a winner. */
    @Override
    public List<Score> scores(Derby derby) {
        return derby.order().stream()
                .map(seat -> Score.of(seat, derby.winners().indexOf(seat) == 0, 0))
                .toList();
    }

    @Override
    public Optional<Ranking> ranking() {
        return Optional.of(Ranking.by(Ranking.Order.WINS));
    }
}

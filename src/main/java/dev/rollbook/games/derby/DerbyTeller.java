package dev.rollbook.games.derby;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.derby.rules.Derby;
import dev.rollbook.games.derby.rules.DerbyEvent;
import dev.rollbook.games.derby.rules.DerbyRules;
import java.util.List;
import java.util.stream.IntStream;

final class DerbyTeller implements Teller<Derby, DerbyEvent> {

    @Override
    public List<String> tell(Words words, Derby before, DerbyEvent event) {
        Derby after = DerbyRules.V1.evolve(before, event);
        if (event instanceof DerbyEvent.DerbyRound) {
            return Lists.join(List.of("", words.text("derby.round", after.round(), after.rounds())), lanes(after));
        }
        if (event instanceof DerbyEvent.ExtraRound extra) {
            List<Integer> moved = extra.seats().stream()
                    .filter(seat -> after.rollOf(seat).filter(Derby::moves).isPresent())
                    .toList();
            return List.of(
                    "",
                    words.text(
                            "derby.extra",
                            names(extra.seats()),
                            moved.isEmpty() ? words.text("nothing") : names(moved)));
        }
        return after.isOver() ? Lists.join(List.of(""), prizes(words, after)) : List.of();
    }

    @Override
    public List<String> situation(Words words, Derby derby) {
        return Lists.join(lanes(derby), prizes(words, derby));
    }

    @Override
    public List<String> rolls(Words words, Derby before, DerbyEvent event) {
        Derby after = DerbyRules.V1.evolve(before, event);
        String rolls = IntStream.rangeClosed(1, after.distances().size())
                .boxed()
                .flatMap(seat -> after.rollOf(seat).map(roll -> Teller.seat(seat) + " " + roll).stream())
                .collect(joining(", "));
        return after.round() == before.round() ? List.of() : List.of(words.text("derby.rolls", after.round(), rolls));
    }

    private static List<String> lanes(Derby derby) {
        return IntStream.rangeClosed(1, derby.distances().size())
                .mapToObj(seat ->
                        Teller.seat(seat) + " : " + "-".repeat(derby.distances().get(seat - 1)))
                .toList();
    }

    private static List<String> prizes(Words words, Derby derby) {
        List<Integer> winners = derby.winners();
        return winners.stream()
                .map(seat -> words.text(
                        winners.size() == 1 ? "derby.winner" : "derby.prize",
                        Teller.seat(seat),
                        winners.indexOf(seat) + 1))
                .toList();
    }

    private static String names(List<Integer> seats) {
        return seats.stream().map(Teller::seat).collect(joining(", "));
    }
}

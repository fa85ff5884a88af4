import dev.rollbook.engine.*;
import java.util.*;

/** The words of the game. It cannot give a hand away, since it is given only those that its reader may see. */
final class LiarsDiceTeller implements Teller<LiarsDice.State, LiarsDice.Event> {

    public List<String> tell(Words words, LiarsDice.State before, LiarsDice.Event event) {
        if (event instanceof LiarsDice.Bid bid) {
            return List.of(bid(words, bid));
        }
        if (event instanceof LiarsDice.Called called) {
            List<String> lines = new ArrayList<>(List.of(words.text("liars-dice.called", Teller.seat(called.seat()))));
            before.seatsIn()
                    .forEach(seat ->
                            lines.add(hand(seat, called.hands().get(seat - 1).toString())));
            lines.add(
                    words.text("liars-dice.found", called.found(), called.bid().face(), Teller.seat(called.loser())));
            return lines;
        }
        if (event instanceof LiarsDice.Stalled stalled) {
            return List.of(words.text("liars-dice.stalled", Teller.seat(stalled.seat())));
        }
        return event instanceof LiarsDice.Rolled
                ? List.of(words.text("liars-dice.round", before.round() + 1))
                : List.of();
    }

    public List<String> situation(Words words, LiarsDice.State state) {
        List<String> hands = state.seatsIn().stream()
                .map(seat -> {
                    LiarsDice.Cup cup = state.cup(seat);
                    return hand(seat, cup.dice().map(List::toString).orElse("?".repeat(cup.size())));
                })
                .toList();
        return state.bids().isEmpty() ? hands : Lists.with(hands, bid(words, state.bid()));
    }

    private static String bid(Words words, LiarsDice.Bid bid) {
        return words.text("liars-dice.bid", Teller.seat(bid.seat()), bid.count(), bid.face());
    }

    private static String hand(int seat, String dice) {
        return "  " + Teller.seat(seat) + ": " + dice;
    }
}

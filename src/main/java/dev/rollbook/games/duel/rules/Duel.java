package dev.rollbook.games.duel.rules;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A duel after {@code turn} turns.
 *
 * @param kit null only before the first event
 * @param last the blows of the last turn
 * @param winner null while it goes on, and 0 after a draw
 */
public record Duel(
        @Nullable Kit kit,
        List<Corner> corners,
        int turn,
        List<Blow> last,
        @Nullable Integer winner) implements GameState {

    public Kit means() {
        return requireNonNull(kit);
    }

    public Corner corner(int seat) {
        return corners.get(seat - 1);
    }

    public boolean isLiningUp() {
        return corners.stream().anyMatch(corner -> !corner.hasLinedUp());
    }

    public boolean waitsFor(int seat) {
        return isLiningUp() ? !corner(seat).hasLinedUp() : corner(seat).choice() == null;
    }

    @Override
    public Status status() {
        return winner == null ? Status.PLAYING : Status.FINISHED;
    }

    @Override
    public int step() {
        return turn;
    }

    Duel after(DuelEvent event) {
        if (event instanceof DuelEvent.LinedUp lined) {
            return after(lined);
        }
        if (event instanceof DuelEvent.Chose chose) {
            Corner own = corner(chose.seat());
            return with(chose.seat(), new Corner(own.lineUp(), own.hp(), own.items(), Secret.of(chose, chose.seat())));
        }
        if (event instanceof DuelEvent.TurnPlayed played) {
            return after(played);
        }
        return event instanceof DuelEvent.DuelEnded ended ? new Duel(kit, corners, turn, last, ended.winner()) : this;
    }

    private Duel after(DuelEvent.LinedUp lined) {
        List<Integer> hp = lined.team().stream()
                .map(pick -> means().starter(pick.pokemon()).hp())
                .toList();
        int seat = lined.seat();
        Duel next = with(
                seat, new Corner(Secret.of(lined.team(), seat), hp, corner(seat).items(), null));
        return next.isLiningUp()
                ? next
                : next.with(1, next.corner(1).shown()).with(2, next.corner(2).shown());
    }

    private Duel after(DuelEvent.TurnPlayed played) {
        List<Corner> both = played.blows().stream()
                .map(blow -> corner(blow.seat()).after(blow, played.hp().get(blow.seat() - 1)))
                .toList();
        return new Duel(kit, both, played.turn(), played.blows(), null);
    }

    private Duel with(int seat, Corner corner) {
        return new Duel(kit, seat == 1 ? List.of(corner, corner(2)) : List.of(corner(1), corner), turn, last, null);
    }
}

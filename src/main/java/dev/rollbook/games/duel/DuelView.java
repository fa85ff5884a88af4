package dev.rollbook.games.duel;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Secret;
import dev.rollbook.games.duel.rules.Corner;
import dev.rollbook.games.duel.rules.Duel;
import dev.rollbook.games.duel.rules.DuelEvent;
import dev.rollbook.games.duel.rules.Kit;
import dev.rollbook.games.duel.rules.Pick;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A duel as one seat may see it.
 *
 * @param turn the turns played
 * @param lineUp whether the teams are yet to be shown
 */
public record DuelView(
        int turn,
        boolean lineUp,
        List<DuelSide> sides,
        List<DuelBlow> last,
        @Nullable Kit catalogue) {

    /** {@code team} is empty, and {@code choice} null, while they are hidden from the viewer. */
    public record DuelSide(
            int seat,
            List<Duellist> team,
            List<String> items,
            boolean ready,
            @Nullable DuelChoice choice) {}

    public record Duellist(String pokemon, String weapon, int hp, int maxHp) {}

    public record DuelChoice(String move, @Nullable String item) {}

    public record DuelBlow(int seat, String move, @Nullable String item, int roll, int damage) {}

    static DuelView of(Duel duel) {
        List<DuelSide> sides = IntStream.rangeClosed(1, duel.corners().size())
                .mapToObj(seat -> side(duel, seat))
                .toList();
        List<DuelBlow> last = duel.last().stream()
                .map(blow -> new DuelBlow(blow.seat(), blow.move().id(), blow.item(), blow.roll(), blow.damage()))
                .toList();
        return new DuelView(duel.turn(), duel.isLiningUp(), sides, last, duel.kit());
    }

    private static DuelSide side(Duel duel, int seat) {
        Corner corner = duel.corner(seat);
        List<Duellist> team = IntStream.range(0, corner.team().size())
                .mapToObj(place -> {
                    Pick pick = corner.team().get(place);
                    return new Duellist(
                            pick.pokemon(),
                            pick.weapon(),
                            corner.hp().get(place),
                            duel.means().starter(pick.pokemon()).hp());
                })
                .toList();
        Secret<DuelEvent.Chose> choice = corner.choice();
        DuelEvent.Chose chose = choice == null || choice.isHidden() ? null : choice.get();
        return new DuelSide(
                seat,
                team,
                corner.items(),
                !duel.waitsFor(seat),
                chose == null
                        ? null
                        : new DuelChoice(requireNonNull(chose.move()).id(), chose.item()));
    }
}

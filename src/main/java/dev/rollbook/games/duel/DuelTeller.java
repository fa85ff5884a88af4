package dev.rollbook.games.duel;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Named;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.duel.rules.Corner;
import dev.rollbook.games.duel.rules.Duel;
import dev.rollbook.games.duel.rules.DuelEvent;
import dev.rollbook.games.duel.rules.DuelRules;
import dev.rollbook.games.duel.rules.Kit;
import dev.rollbook.games.duel.rules.Pick;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class DuelTeller implements Teller<Duel, DuelEvent> {

    private static final int BAR_CELLS = 20;

    @Override
    public List<String> tell(Words words, Duel before, DuelEvent event) {
        if (event instanceof DuelEvent.LinedUp lined) {
            return List.of(words.text("duel.has-lined-up", Teller.seat(lined.seat())));
        }
        if (event instanceof DuelEvent.TeamsShown shown) {
            return Stream.of(1, 2)
                    .map(seat -> Teller.seat(seat) + ": "
                            + team(words, before.means(), shown.teams().get(seat - 1)))
                    .toList();
        }
        if (event instanceof DuelEvent.Chose chose) {
            return List.of(words.text("duel.has-chosen", Teller.seat(chose.seat())));
        }
        if (event instanceof DuelEvent.TurnPlayed played) {
            List<String> blows = played.blows().stream()
                    .map(blow -> words.text(
                            "duel.blow",
                            Teller.seat(blow.seat()),
                            move(words, before.means(), blow.move().id(), blow.item()),
                            blow.damage()))
                    .toList();
            return Lists.join(
                    Lists.join(List.of(words.text("duel.turn", played.turn())), blows),
                    bars(words, DuelRules.V1.evolve(before, event)));
        }
        return List.of(
                event instanceof DuelEvent.DuelEnded ended
                        ? ending(words, ended.winner())
                        : words.text("duel.line-up"));
    }

    @Override
    public List<String> situation(Words words, Duel duel) {
        if (duel.kit() == null || duel.isLiningUp()) {
            return List.of(words.text("duel.line-up"));
        }
        Integer winner = duel.winner();
        List<String> lines = Lists.join(List.of(words.text("duel.after", duel.turn())), bars(words, duel));
        return winner == null ? lines : Lists.with(lines, ending(words, winner));
    }

    @Override
    public List<String> rolls(Words words, Duel before, DuelEvent event) {
        return event instanceof DuelEvent.TurnPlayed played
                ? played.blows().stream()
                        .map(blow ->
                                words.text("duel.roll", "duel/" + played.turn() + "/" + blow.seat(), blow.roll() - 1))
                        .toList()
                : List.of();
    }

    @Override
    public Optional<String> label(Words words, Duel duel, Move move) {
        if (move.arguments().get("team") instanceof List<?> team) {
            return Optional.of(team(
                    words,
                    duel.means(),
                    team.stream()
                            .map(Map.class::cast)
                            .map(pick ->
                                    new Pick(String.valueOf(pick.get("pokemon")), String.valueOf(pick.get("weapon"))))
                            .toList()));
        }
        return Optional.of(
                move(words, duel.means(), move.name(), (String) move.arguments().get("item")));
    }

    private static String move(Words words, Kit kit, String stance, @Nullable String item) {
        return words.text("duel.move." + stance) + (item == null ? "" : " + " + name(words, kit.aid(item)));
    }

    private static String team(Words words, Kit kit, List<Pick> team) {
        return team.stream()
                .map(pick ->
                        name(words, kit.starter(pick.pokemon())) + " (" + name(words, kit.aid(pick.weapon())) + ")")
                .collect(joining(", "));
    }

    /** The names come last, so the bars line up in any script. */
    private static List<String> bars(Words words, Duel duel) {
        return Stream.of(1, 2)
                .map(seat -> {
                    Corner corner = duel.corner(seat);
                    Kit.Starter front = duel.means()
                            .starter(corner.team().get(corner.front()).pokemon());
                    int hp = corner.hp().get(corner.front());
                    int full = Math.min(BAR_CELLS, (hp * BAR_CELLS + front.hp() - 1) / front.hp());
                    String cells = "█".repeat(full) + "░".repeat(BAR_CELLS - full);
                    String bar = String.format(Locale.ROOT, "  %s %2d/%d", cells, hp, front.hp());
                    long standing =
                            corner.hp().stream().filter(left -> left > 0).count();
                    return words.text("duel.bar", bar, name(words, front), Teller.seat(seat), standing);
                })
                .toList();
    }

    private static String ending(Words words, int winner) {
        return winner == 0 ? words.text("duel.draw") : words.text("duel.won", Teller.seat(winner));
    }

    private static String name(Words words, Named thing) {
        return words.choose(thing.ko(), thing.en());
    }
}

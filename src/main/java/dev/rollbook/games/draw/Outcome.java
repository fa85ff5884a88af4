package dev.rollbook.games.draw;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.DrawView.NamedResult;
import dev.rollbook.games.draw.DrawView.PassedOver;
import dev.rollbook.games.draw.DrawView.Picked;
import dev.rollbook.games.draw.DrawView.Winner;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.Entrant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who was picked for what, and what became of each prize. All of it is empty until the draw is drawn.
 *
 * @param picks the entrants who were picked, in that order
 */
public record Outcome(Draw draw, List<EntrantView> picks) {

    /** {@code named} are the entries that still have a name. */
    NamedResult result(Set<String> named) {
        int[] forgotten = draw.entrants().stream()
                .filter(entrant -> !named.contains(entrant.entry()))
                .mapToInt(Entrant::tickets)
                .toArray();
        return new NamedResult(forgotten.length, IntStream.of(forgotten).sum(), winners(), picked(), passes());
    }

    private List<Picked> picked() {
        List<Picked> picked = new ArrayList<>();
        for (EntrantView pick : picks) {
            String prize = draw.prizeOfPick(picked.size()).orElse(null);
            picked.add(new Picked(pick.number(), pick.name(), pick.tickets(), prize));
        }
        return picked;
    }

    private List<Winner> winners() {
        List<Winner> winners = new ArrayList<>();
        for (int holder : picks.isEmpty() ? List.<Integer>of() : draw.holders()) {
            String prize = draw.terms().prizes().get(winners.size());
            winners.add(new Winner(prize, holder == 0 ? null : holder, nameOf(holder)));
        }
        return winners;
    }

    private List<PassedOver> passes() {
        Map<Integer, String> prizes = new HashMap<>();
        picked().forEach(pick -> prizes.put(pick.number(), pick.prize()));
        List<PassedOver> passes = new ArrayList<>();
        for (DrawEvent.Passed pass : draw.passes()) {
            String prize = requireNonNull(prizes.get(pass.number()));
            passes.add(new PassedOver(prize, pass.number(), nameOf(pass.number()), pass.reason(), pass.alternate()));
            prizes.put(pass.alternate(), prize);
        }
        return passes;
    }

    /** The value, every pick, and then the passes. */
    public List<String> lines(Words words) {
        DrawEvent.Drawn drawn = draw.result();
        if (drawn == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(DrawTexts.picks(words, draw, drawn, number -> entrant(words, number)));
        for (PassedOver pass : passes()) {
            Integer alternate = pass.alternate();
            lines.add(words.text(
                    "draw.passed",
                    entrant(words, pass.number()),
                    pass.reason(),
                    pass.prize(),
                    alternate == null ? words.text("draw.nobody") : entrant(words, alternate)));
        }
        return lines;
    }

    /** A row for each pick, under the headings {@code table.draw-result}. A pass hides nobody. */
    public List<List<Object>> rows(Words words) {
        List<Winner> winners = winners();
        List<PassedOver> passes = passes();
        List<List<Object>> rows = new ArrayList<>();
        for (EntrantView pick : picks) {
            rows.add(List.of(
                    rows.size() + 1,
                    DrawTexts.placeOfPick(words, draw, rows.size()),
                    pick.number(),
                    requireNonNullElseGet(pick.name(), () -> words.text("draw.forgotten")),
                    pick.tickets(),
                    winners.stream()
                            .filter(winner -> Objects.equals(winner.number(), pick.number()))
                            .map(Winner::prize)
                            .collect(joining()),
                    passes.stream()
                            .filter(pass -> pass.number() == pick.number())
                            .map(PassedOver::reason)
                            .collect(joining())));
        }
        return rows;
    }

    private String entrant(Words words, int number) {
        return DrawTexts.entrant(words, number, nameOf(number));
    }

    private @Nullable String nameOf(int number) {
        return picks.stream()
                .filter(pick -> pick.number() == number)
                .findFirst()
                .map(EntrantView::name)
                .orElse(null);
    }
}

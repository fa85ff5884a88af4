package dev.rollbook.games.draw;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.Entrant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that takes names to tell: who was picked for what, and what became of each prize. The lists are empty until the
 * draw is drawn.
 *
 * @param forgotten how many of those who are in have no name
 * @param winners who has each prize now
 * @param picked the picks in their order, whoever was passed over since
 */
public record Outcome(
        int forgotten, long forgottenTickets, List<Winner> winners, List<Picked> picked, List<PassedOver> passes) {

    /** {@code number} is null for a prize that nobody has. */
    public record Winner(
            String prize,
            @Nullable Integer number,
            @Nullable String name) {}

    /** {@code prize} is null for an alternate. */
    public record Picked(
            int number,
            @Nullable String name,
            int tickets,
            @Nullable String prize) {}

    /** The organiser's word. {@code alternate} took the prize, and is null if none was left. */
    public record PassedOver(
            String prize,
            int number,
            @Nullable String name,
            String reason,
            @Nullable Integer alternate) {}

    /** {@code picks} are in their order, and {@code named} are the entries that still have a name. */
    static Outcome of(Draw draw, List<EntrantView> picks, Set<String> named) {
        List<Picked> picked = new ArrayList<>();
        Map<Integer, String> prizes = new HashMap<>();
        for (EntrantView pick : picks) {
            String prize = draw.prizeOfPick(picked.size()).orElse(null);
            picked.add(new Picked(pick.number(), pick.name(), pick.tickets(), prize));
            prizes.put(pick.number(), prize);
        }
        List<PassedOver> passes = new ArrayList<>();
        for (DrawEvent.Passed pass : draw.passes()) {
            String prize = requireNonNull(prizes.get(pass.number()));
            String name = nameOf(pass.number(), picked);
            passes.add(new PassedOver(prize, pass.number(), name, pass.reason(), pass.alternate()));
            prizes.put(pass.alternate(), prize);
        }
        List<Winner> winners = new ArrayList<>();
        for (int holder : picks.isEmpty() ? List.<Integer>of() : draw.holders()) {
            String prize = draw.terms().prizes().get(winners.size());
            winners.add(new Winner(prize, holder == 0 ? null : holder, nameOf(holder, picked)));
        }
        int[] forgotten = draw.entrants().stream()
                .filter(entrant -> !named.contains(entrant.entry()))
                .mapToInt(Entrant::tickets)
                .toArray();
        return new Outcome(forgotten.length, IntStream.of(forgotten).sum(), winners, picked, passes);
    }

    /** The value, every pick, and then the passes. */
    public List<String> lines(Words words, Draw draw) {
        DrawEvent.Drawn drawn = draw.result();
        if (drawn == null) {
            return List.of();
        }
        IntFunction<String> entrant = number -> DrawTexts.entrant(words, number, nameOf(number, picked));
        List<String> lines = new ArrayList<>(DrawTexts.picks(words, draw, drawn, entrant));
        for (PassedOver pass : passes) {
            Integer alternate = pass.alternate();
            String heir = alternate == null ? words.text("draw.nobody") : entrant.apply(alternate);
            lines.add(words.text("draw.passed", entrant.apply(pass.number()), pass.reason(), pass.prize(), heir));
        }
        return lines;
    }

    /** A row for each pick, under the headings {@code table.draw-result}. A pass hides nobody. */
    public List<List<Object>> rows(Words words, Draw draw) {
        List<List<Object>> rows = new ArrayList<>();
        for (Picked pick : picked) {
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

    private static @Nullable String nameOf(int number, List<Picked> picked) {
        return picked.stream()
                .filter(pick -> pick.number() == number)
                .findFirst()
                .map(Picked::name)
                .orElse(null);
    }
}

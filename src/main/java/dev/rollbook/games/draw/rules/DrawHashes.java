package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Sha256;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The code of a list, and the picks that a value makes from it. Outside verifiers are written against these. */
final class DrawHashes {

    private DrawHashes() {}

    static String code(DrawTerms terms, String source, Entrants entrants) {
        List<String> fields = new ArrayList<>(List.of("rollbook-draw-1", terms.title(), source, terms.rule()));
        fields.add(String.valueOf(terms.alternates()));
        fields.add(String.valueOf(terms.prizes().size()));
        fields.addAll(terms.prizes());
        entrants.stream()
                .forEach(entrant -> Collections.addAll(
                        fields, String.valueOf(entrant.number()), entrant.entry(), String.valueOf(entrant.tickets())));
        return Sha256.ofFields(fields);
    }

    static String key(String code, String value) {
        return Sha256.ofFields(List.of("rollbook-draw-key-1", code, value));
    }

    /** Whoever is picked leaves with all their tickets. */
    static List<Integer> picks(String key, Entrants entrants, int wanted) {
        Dice dice = new Dice(key);
        int[] numbers = entrants.stream().mapToInt(Entrant::number).toArray();
        int[] tickets = entrants.stream().mapToInt(Entrant::tickets).toArray();
        int left = Math.toIntExact(entrants.tickets());
        List<Integer> picks = new ArrayList<>();
        while (picks.size() < wanted && left > 0) {
            int at = holderOf(dice.roll("draw/" + (picks.size() + 1), left), tickets);
            picks.add(numbers[at]);
            left -= tickets[at];
            tickets[at] = 0;
        }
        return List.copyOf(picks);
    }

    private static int holderOf(int ticket, int[] tickets) {
        int at = 0;
        for (int rest = ticket; rest >= tickets[at]; at++) {
            rest -= tickets[at];
        }
        return at;
    }
}

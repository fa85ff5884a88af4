package dev.rollbook.games.duel.rules;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Named;
import java.util.List;

/** What both sides fight with. Each duel stores a copy, so a change of balance spares it. */
public record Kit(List<Starter> starters, List<Aid> weapons, List<Aid> items) {

    public record Starter(String id, String ko, String en, int power, int hp) implements Named {}

    /** A weapon or an item. */
    public record Aid(String id, String ko, String en, int power) implements Named {}

    public Starter starter(String id) {
        return starters.stream()
                .filter(starter -> starter.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public Aid aid(String id) {
        return Lists.join(weapons, items).stream()
                .filter(aid -> aid.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}

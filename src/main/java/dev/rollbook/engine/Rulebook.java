package dev.rollbook.engine;

import java.util.List;
import java.util.Optional;

/** Every version of every game's rules that this build can run. */
public final class Rulebook {

    private final List<Rules<?, ?, ?>> all;

    public Rulebook(List<Rules<?, ?, ?>> all) {
        this.all = List.copyOf(all);
    }

    public Optional<Rules<?, ?, ?>> find(String type, int version) {
        for (Rules<?, ?, ?> rules : all) {
            if (rules.version() == version && rules.type().equals(type)) {
                return Optional.of(rules);
            }
        }
        return Optional.empty();
    }

    public List<String> types() {
        return all.stream().map(Rules::type).distinct().toList();
    }
}

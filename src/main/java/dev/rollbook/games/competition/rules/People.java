package dev.rollbook.games.competition.rules;

import dev.rollbook.engine.Lists;
import java.util.List;
import java.util.UUID;

/**
 * The people of a competition.
 *
 * @param entrants in their order of entry, and from the start on by seed
 * @param out those who were removed before the start, or withdrew after it
 */
public record People(List<UUID> everyone, List<UUID> organisers, List<UUID> entrants, List<UUID> out) {

    static final People NONE = new People(List.of(), List.of(), List.of(), List.of());

    public boolean isIn(UUID player) {
        return entrants.contains(player) && !out.contains(player);
    }

    public boolean includes(UUID player) {
        return entrants.contains(player) || organisers.contains(player);
    }

    People appointing(UUID player) {
        return new People(including(player), Lists.with(organisers, player), entrants, out);
    }

    People entering(UUID player) {
        return new People(including(player), organisers, Lists.with(entrants, player), Lists.without(out, player));
    }

    People seeded(List<UUID> seeds) {
        return new People(everyone, organisers, seeds, out);
    }

    People shuttingOut(UUID player) {
        return new People(everyone, organisers, entrants, Lists.with(out, player));
    }

    private List<UUID> including(UUID player) {
        return everyone.contains(player) ? everyone : Lists.with(everyone, player);
    }
}

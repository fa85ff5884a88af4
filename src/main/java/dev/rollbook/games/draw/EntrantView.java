package dev.rollbook.games.draw;

import static java.util.stream.Collectors.toMap;

import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.record.journal.KeptName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code name} and {@code salt} are null once they are forgotten. */
public record EntrantView(
        int number, @Nullable String name, @Nullable String salt, int tickets, String entry) {

    /** A name that is not the one which was hashed is shown to nobody. An audit reports it. */
    static List<EntrantView> of(List<Entrant> entrants, List<KeptName> kept) {
        Map<String, KeptName> names =
                kept.stream().filter(name -> !name.isEdited()).collect(toMap(KeptName::entry, name -> name));
        List<EntrantView> views = new ArrayList<>();
        for (Entrant entrant : entrants) {
            KeptName shown = names.getOrDefault(entrant.entry(), KeptName.forgotten(entrant.entry()));
            views.add(
                    new EntrantView(entrant.number(), shown.name(), shown.salt(), entrant.tickets(), entrant.entry()));
        }
        return views;
    }
}

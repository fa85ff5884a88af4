package dev.rollbook.games.draw;

import dev.rollbook.games.draw.rules.Entrant;
import dev.rollbook.record.journal.KeptName;
import org.jspecify.annotations.Nullable;

/** {@code name} and {@code salt} are null once they are forgotten. */
public record EntrantView(
        int number, @Nullable String name, @Nullable String salt, int tickets, String entry) {

    static EntrantView of(Entrant entrant, @Nullable KeptName kept) {
        // A name that is not the one which was hashed is shown to nobody. An audit reports it.
        KeptName shown = kept == null || kept.isEdited() ? KeptName.forgotten(entrant.entry()) : kept;
        return new EntrantView(entrant.number(), shown.name(), shown.salt(), entrant.tickets(), entrant.entry());
    }
}

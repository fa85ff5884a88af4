package dev.rollbook.doors.views;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seated;
import org.jspecify.annotations.Nullable;

/** Who is looking at a game, and in which language. With no player, it is a spectator. */
public record Viewer(@Nullable Player player, Language language) {

    public int seatIn(Game<?, ?, ?> game) {
        return Seated.seatOf(game, player == null ? null : player.id());
    }
}

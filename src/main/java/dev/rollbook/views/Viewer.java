package dev.rollbook.views;

import dev.rollbook.journal.Game;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seated;
import dev.rollbook.text.Language;
import org.jspecify.annotations.Nullable;

/** Who is looking at a game, and in which language. With no player, it is a spectator. */
public record Viewer(@Nullable Player player, Language language) {

    public int seatIn(Game<?, ?, ?> game) {
        return Seated.seatOf(game, player == null ? null : player.id());
    }
}

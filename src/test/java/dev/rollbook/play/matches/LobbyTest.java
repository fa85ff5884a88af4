package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.matches.Lobby.LobbyEntry;
import dev.rollbook.testing.WithTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class LobbyTest extends WithTable {

    @Test
    void playersAreNamedInSeatOrderOnlyAtOnesOwnSmallTable() {
        long small = table.open(ash, "derby", Map.of("listed", true, "seats", 6), null);
        long large = table.open(ash, "derby", Map.of("listed", true, "seats", 7), null);
        for (long game : List.of(small, large)) {
            table.join(misty, game, null);
            table.join(ash, game, null);
        }
        Lobby lobby = store.get(Lobby.class);

        assertThat(lobby.of(misty)).extracting(LobbyEntry::players).containsExactly(List.of(), List.of("misty", "ash"));
        assertThat(lobby.of(null)).extracting(LobbyEntry::players).containsExactly(List.of(), List.of());
        assertThat(lobby.among(List.of(small), misty))
                .containsExactly(Map.entry(small, lobby.of(misty).get(1)));
        assertThat(lobby.among(List.of(), misty)).isEmpty();
    }
}

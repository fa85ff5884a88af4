package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Chain;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import java.util.List;

/** Rewrites a stored game as someone with the file could: with a fresh chain that is valid again. */
public final class Forger {

    private Forger() {}

    public static void rehash(TestStore store, long number) {
        StoredGame game = store.get(Games.class).record(number);
        String hash = Chain.start(game.header());
        for (StoredCommand command : game.commands()) {
            List<StoredEvent> events = game.events().stream()
                    .filter(event -> event.command() == command.index())
                    .toList();
            hash = Chain.next(hash, command.index(), command.type(), command.payload(), command.time(), events);
            store.sql(
                    "UPDATE commands SET hash = ?, event_count = ? WHERE game_id = ? AND command_index = ?",
                    hash,
                    events.size(),
                    number,
                    command.index());
        }
    }

    public static void replaceInEvent(TestStore store, long number, int version, String from, String to) {
        int changed = store.sql(
                "UPDATE events SET payload = REPLACE(payload, ?, ?) WHERE game_id = ? AND version = ? AND POSITION(? IN payload) > 0",
                from,
                to,
                number,
                version,
                from);
        assertThat(changed).as("events holding %s", from).isEqualTo(1);
    }

    public static void delete(TestStore store, long number) {
        store.sql("DELETE FROM events WHERE game_id = ?", number);
        store.sql("DELETE FROM commands WHERE game_id = ?", number);
        store.sql("DELETE FROM games WHERE id = ?", number);
    }

    public static void dropCommand(TestStore store, long number, int index) {
        store.sql("DELETE FROM events WHERE game_id = ? AND command_index = ?", number, index);
        store.sql("DELETE FROM commands WHERE game_id = ? AND command_index = ?", number, index);
    }
}

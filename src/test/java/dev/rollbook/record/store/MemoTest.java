package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.WithStore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class MemoTest extends WithStore {

    @Test
    void keepsAReadAcrossMovesOnlyWhereNoOtherProcessWrites() {
        Memo<String, Integer> memo = new Memo<>(store.get(Store.class), 100, (key, value) -> 1);
        AtomicInteger reads = new AtomicInteger();
        memo.get("key", reads::incrementAndGet);
        store.race(ash, "a", 1, null);

        assertThat(memo.get("key", reads::incrementAndGet))
                .isEqualTo(store.settings().databaseUrl() == null ? 1 : 2);

        store.player("misty");
        assertThat(memo.find("key")).isEmpty();
    }

    @Test
    void aReadThatAWriteOvertookIsNotKept() {
        Memo<String, String> memo = new Memo<>(store.get(Store.class), 100, (key, value) -> 1);

        memo.get("key", () -> store.player("misty").name());

        assertThat(memo.find("key")).isEmpty();
    }

    @Test
    void aStartThatIsKeptLateDoesNotHideTheFirstMove() {
        var started = store.steppedRace(ash, "a,b", 5, null);
        var moved = store.advance(ash, started.number(), 1);
        Games games = store.get(Games.class);

        games.keep(started, store.get(Store.class).edition());

        assertThat(games.loadToMove(started.number(), header -> {}).version()).isEqualTo(moved.version());
    }

    @Test
    void aGameThatIsEditedBetweenTwoMovesTakesNoMore() {
        long game = store.steppedRace(ash, "a,b", 5, null).number();
        store.advance(ash, game, 1);

        store.sql("UPDATE events SET payload = REPLACE(payload, '\"a\"', '\"c\"')");

        assertThatThrownBy(() -> store.advance(ash, game, 1)).isInstanceOf(DamagedGame.class);
    }
}

package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.table.Ending;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.WithTable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReservedSeatsTest extends WithTable {

    @Test
    void anArrangedMatchOpensOnceAndSeatsItsPlayersInTheGivenOrder() {
        UUID id = UUID.randomUUID();
        Set<Long> numbers =
                IntStream.range(0, 6).parallel().mapToObj(i -> arrange(id)).collect(Collectors.toSet());
        assertThat(numbers).hasSize(1);
        long game = numbers.iterator().next();

        refused(() -> join(store.player("brock"), game), "match.reserved");
        join(misty, game);
        refused(() -> matches().cancel(misty, game, Guard.NONE), "match.host-only");
        assertThat(table.match(game).deadline()).isNull();
        join(ash, game);

        assertThat(table.match(game).players()).containsExactly(ash.id(), misty.id());
        assertThat(table.match(game).deadline()).isEqualTo(clock.instant().plusSeconds(60));
        refused(() -> matches().callOff(game), "match.is-playing");
        assertThat(arrange(id)).isEqualTo(game);
    }

    @Test
    void onlyTheChallengedPlayerCanDecline() {
        long game = table.open(ash, "duel", Map.of("against", "Misty"), null);
        join(ash, game);
        refused(() -> matches().decline(store.player("brock"), game, Guard.NONE), "game.not-yours");

        matches().decline(misty, game, Guard.NONE);

        assertThat(table.match(game).ending()).isEqualTo(Ending.DECLINED);
        assertThat(table.match(game).defaulters()).containsExactly(misty.id());
        refused(() -> table.open(ash, "duel", Map.of("against", "ash"), null), "match.bad-opponent");
        refused(() -> table.open(ash, "duel", Map.of("against", "misty", "bots", 1), null), "match.seats-clash");
    }

    private long arrange(UUID id) {
        return matches()
                .arrange(
                        id,
                        store.get(GameTypes.class).table("duel").orElseThrow(),
                        Map.of(),
                        List.of(ash.id(), misty.id()))
                .number();
    }

    private void join(Player player, long game) {
        matches().join(player, game, null, null, Guard.NONE);
    }

    private Matches matches() {
        return store.get(Matches.class);
    }

    private static void refused(Runnable request, String code) {
        assertThatThrownBy(request::run)
                .isInstanceOfSatisfying(
                        Rejection.class, e -> assertThat(e.reason().code()).isEqualTo(code));
    }
}

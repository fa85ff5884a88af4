package dev.rollbook.play.matches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.Phase;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.WithTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpponentsTest extends WithTable {

    @Test
    void twoWhoAskAtOnceGetOneRematchWithTheSameOptionsAndTheSeatsTurned() {
        long first = table.open(ash, "duel", Map.of("turnSeconds", 500, "title", "Best of three"), null);
        table.join(ash, first, null);
        table.join(misty, first, null);
        assertThatThrownBy(() -> rematch(ash, first)).hasMessageContaining("match.no-rematch");
        table.move(misty, first, "resign", Map.of());
        assertThatThrownBy(() -> rematch(store.player("brock"), first)).hasMessageContaining("game.not-yours");
        store.get(Matches.class).decline(misty, rematch(ash, first), Guard.NONE);

        List<Long> asked = Stream.of(ash, misty)
                .map(player ->
                        CompletableFuture.supplyAsync(() -> rematch(player, first), work -> new Thread(work).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(asked).containsExactly(first + 2, first + 2);
        assertThat(rematch(ash, first)).isEqualTo(first + 2);
        Match<?> again = table.match(first + 2);
        assertThat(again.players()).containsExactly(misty.id(), ash.id());
        assertThat(again.deadline()).isEqualTo(clock.instant().plusSeconds(500));
        assertThat(again.agreed().title()).isEqualTo("Best of three");
    }

    @Test
    void theShellPlaysTheBotAgainAndPairsTwoScripts() {
        shell.pipe("player use ash", "match new duel --bot", "game move resign", "match rematch")
                .succeeded();
        assertThat(table.match(2).players()).containsExactly(ash.id(), Bots.FIRST);

        assertThat(shell.pipe("match quick duel").out()).contains("You wait in game 3");
        clock.pass(Duration.ofSeconds(29));
        shell.pipe("player use misty", "match quick duel").succeeded();
        assertThat(table.match(3).phase()).isEqualTo(Phase.PLAYING);
        assertThat(shell.run("match", "quick", "race").err()).contains("Two players cannot");
    }

    @Test
    void nobodyIsSeatedWithSomeoneWhoHasLeftOrStoppedAsking() {
        store.get(Matches.class).leave(ash, quick(ash, null), null, Guard.NONE);
        long lapsed = quick(misty, null);
        assertThat(table.match(lapsed).players()).containsExactly(misty.id());
        clock.pass(Duration.ofSeconds(30));
        long kept = quick(ash, null);
        assertThat(kept).isNotEqualTo(lapsed);

        for (int asked = 0; asked < 4; asked++) {
            clock.pass(Duration.ofSeconds(15));
            assertThat(quick(ash, kept)).isEqualTo(kept);
        }
        assertThat(quick(misty, lapsed)).isEqualTo(kept);
        assertThat(quick(ash, kept)).isEqualTo(kept);
        assertThat(table.match(kept).players()).containsExactly(ash.id(), misty.id());
    }

    @Test
    void nobodyIsSeatedWithSomeoneWhoFellSilentSecondsAgo() {
        long silent = quick(ash, null);
        clock.pass(Duration.ofSeconds(5));

        Long waiting = null;
        for (int asked = 0; asked < 20; asked++) {
            waiting = quick(misty, waiting);
            assertThat(table.match(waiting).players()).containsExactly(misty.id());
            clock.pass(Duration.ofMillis(1500));
        }
        assertThat(table.match(silent).players()).containsExactly(ash.id());
    }

    @Test
    void twoWhoAskOnlyEvery15SecondsStillMeet() {
        long first = quick(ash, null);
        clock.pass(Duration.ofSeconds(8));
        long second = quick(misty, null);
        clock.pass(Duration.ofSeconds(7));

        long met = quick(ash, first);
        assertThat(table.match(met).players()).containsExactlyInAnyOrder(ash.id(), misty.id());
        assertThat(quick(misty, second)).isEqualTo(met);
    }

    @Test
    void ofSeveralWhoWaitTheNearestInRatingIsJoined() {
        Player brock = store.player("brock");
        Player gary = store.player("gary");
        table.move(misty, table.duel(ash, misty), "resign", Map.of());
        table.move(gary, table.duel(brock, gary), "resign", Map.of());
        long loser = quick(misty, null);
        // As if on another node, and at the same moment.
        long winner = store.get(Matches.class)
                .arrange(
                        UUID.randomUUID(),
                        store.get(GameTypes.class).tableForTwo("duel"),
                        Map.of("closesAt", clock.instant().plusSeconds(30).toString()),
                        List.of())
                .number();
        store.get(Matches.class).seat(ash, winner, true, null, Guard.NONE);

        assertThat(quick(brock, null)).isEqualTo(winner);
        assertThat(quick(gary, null)).isEqualTo(loser);
    }

    private long rematch(Player player, long game) {
        return store.get(Rematches.class).ask(player, game, null, Guard.NONE).number();
    }

    private long quick(Player player, Long waitedIn) {
        return store.get(QuickMatches.class)
                .ask(player, "duel", waitedIn, null, Guard.NONE)
                .number();
    }
}

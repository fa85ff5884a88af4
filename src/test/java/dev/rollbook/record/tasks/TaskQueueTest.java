package dev.rollbook.record.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.Settings;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("journal")
class TaskQueueTest {

    /** Sends each move of a race to two receivers, of which one may be down. */
    static final class Messages implements Reaction {
        final List<String> sent = new CopyOnWriteArrayList<>();
        volatile String down = "";

        @Override
        public String name() {
            return "messages";
        }

        @Override
        public List<Task> tasksFor(StoredMove move) {
            String text = move.gameNumber() + "." + move.command().index() + (move.endsGame() ? " end" : "");
            return move.gameType().equals("race")
                    ? Stream.of("a", "b")
                            .map(to -> new Task(this, to, move.gameNumber(), move.command(), text))
                            .toList()
                    : List.of();
        }

        @Override
        public void perform(Task task) {
            if ((task.lane() + task.payload()).equals(down)) {
                throw new IllegalStateException("down");
            }
            sent.add(task.lane() + task.payload());
        }

        @Override
        public Optional<Duration> retryAfter(Task task) {
            return task.failures() < 2 ? Optional.of(Duration.ofMinutes(5)) : Optional.empty();
        }

        @Override
        public boolean reachesOutside() {
            return true;
        }
    }

    /** Stores a sum when a race ends, and then fails. */
    record Sums(Play play, Players players) implements Reaction {
        @Override
        public String name() {
            return "sums";
        }

        @Override
        public List<Task> tasksFor(StoredMove move) {
            return move.endsGame() && move.gameType().equals("race")
                    ? List.of(new Task(this, "", move.gameNumber(), move.command(), "1,2"))
                    : List.of();
        }

        @Override
        public void perform(Task task) {
            Player player = players.findOrRegister("clerk");
            var blank = Game.blank(CalculatorRules.LATEST, player.id(), Seed.random());
            play.start(player, blank, new Calculate(task.payload()), Guard.NONE.and((tx, game) -> task.finish(tx)));
            throw new IllegalStateException("too late to matter");
        }
    }

    @TempDir
    Path folder;

    private TestStore store;
    private Player ash;

    @BeforeEach
    void open() {
        open(TestStore.settingsFor(folder.resolve("home")));
        ash = store.player("ash");
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aFailedTaskHoldsUpOnlyTheLaterOnesOfItsGameAndLane() {
        store.get(Messages.class).down = "a1.1";
        store.advance(ash, store.steppedRace(ash, "x,y", 1, null).number(), 1);
        store.race(ash, "x,y", 1, null);

        assertThat(send()).containsExactly("a2.1 end", "b1.1", "b1.2 end", "b2.1 end");
        assertThat(store.get(TaskQueue.class).lanes()).contains(new TaskQueue.Lane("messages", "a", 2, 1));

        store.get(Messages.class).down = "";
        assertThat(send()).hasSize(4);
        store.get(TestClock.class).pass(Duration.ofMinutes(5));
        assertThat(send()).containsSubsequence("a1.1", "a1.2 end").hasSize(6);
    }

    @Test
    void aTaskThatIsGivenUpLetsTheNextOneGo() {
        store.get(Messages.class).down = "a1.1";
        store.advance(ash, store.steppedRace(ash, "x,y", 1, null).number(), 1);
        send();
        store.get(TestClock.class).pass(Duration.ofMinutes(5));

        assertThat(send()).containsExactly("a1.2 end", "b1.1", "b1.2 end");
    }

    @Test
    void workOutlastsARestartAndTakesEffectOnce() {
        store.race(ash, "x,y", 1, null);
        store.close();
        open(store.settings());

        Runnable stop = store.get(Timekeeper.class).keepTime();
        Waits.until("the tasks are done", () -> store.count("tasks") == 0);
        stop.run();

        assertThat(store.query("SELECT id FROM games WHERE type = 'calculator'"))
                .hasSize(1);
    }

    private List<String> send() {
        store.get(Follower.class).catchUp();
        store.get(TaskQueue.class).doWhatIsDue(store.get(Messages.class));
        return store.get(Messages.class).sent.stream()
                .sorted(Comparator.comparing(text -> text.substring(0, 2)))
                .toList();
    }

    private void open(Settings settings) {
        store = new TestStore(settings, settings.backend(), TestClock.class, Messages.class, Sums.class);
    }
}

package dev.rollbook.doors.webhooks;

import dev.rollbook.play.table.TableEvent;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.tasks.Reaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.Task;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Looks at a long turn again after some minutes, and has the chat told if it still waits. */
@Component
final class TurnReminders implements Reaction {
    private static final Duration REMIND_AFTER = Duration.ofMinutes(5);

    private final Deliveries deliveries;
    private final Games games;
    private final Store store;

    TurnReminders(Deliveries deliveries, Games games, Store store) {
        this.deliveries = deliveries;
        this.games = games;
        this.store = store;
    }

    @Override
    public String name() {
        return "turn-reminder";
    }

    @Override
    public List<Task> tasksFor(StoredMove move) {
        StoredCommand command = move.command();
        Instant due = command.time().plus(REMIND_AFTER);
        return turnsIn(move.events()).anyMatch(turn -> turn.deadline().isAfter(due))
                        && !deliveries
                                .tasksFor(MatchNews.WAITING, move.gameNumber(), command)
                                .isEmpty()
                        && MatchNews.isAmongPeople(move.game())
                ? List.of(new Task(
                                this,
                                "",
                                move.gameNumber(),
                                command,
                                Integer.toString(move.game().version()))
                        .notBefore(due))
                : List.of();
    }

    @Override
    public void perform(Task task) {
        Game<?, ?, ?> game = games.load(task.game());
        List<?> since = game.events().subList(Integer.parseInt(task.payload()), game.version());
        if (!game.state().isOver() && turnsIn(since).findAny().isEmpty()) {
            List<Task> reminders = deliveries.tasksFor(
                    MatchNews.WAITING, game.number(), game.stored().latestCommand());
            store.append(0, tx -> {
                task.finish(tx);
                TaskQueue.add(tx, reminders);
                return reminders;
            });
        }
    }

    @Override
    public boolean reachesOutside() {
        return true;
    }

    private static Stream<TableEvent.DeadlineSet> turnsIn(List<?> events) {
        return events.stream()
                .filter(TableEvent.DeadlineSet.class::isInstance)
                .map(TableEvent.DeadlineSet.class::cast)
                .filter(set -> !set.postponed());
    }
}

package dev.rollbook.doors.webhooks;

import dev.rollbook.doors.text.Language;
import dev.rollbook.members.Webhooks;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.tasks.Reaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.Task;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Queues news for each receiver that wants it. Each has a lane of its own, so a dead one holds up no other. */
@Component
public final class Deliveries implements Reaction {
    private static final Duration GIVING_UP = Duration.ofDays(1);
    private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
    private static final int MOST_DOUBLINGS = 10;

    private final List<News.Source> sources;
    private final Webhooks webhooks;
    private final Courier courier;
    private final Games games;
    private final Clock clock;

    Deliveries(List<News.Source> sources, Webhooks webhooks, Courier courier, Games games, Clock clock) {
        this.sources = sources;
        this.webhooks = webhooks;
        this.courier = courier;
        this.games = games;
        this.clock = clock;
    }

    public List<String> events() {
        return sources.stream()
                .flatMap(source -> source.events().stream())
                .sorted()
                .toList();
    }

    @Override
    public String name() {
        return "webhook";
    }

    @Override
    public List<Task> tasksFor(StoredMove move) {
        return sources.stream()
                .flatMap(source -> source.eventsOf(move).stream())
                .flatMap(event -> tasksFor(event, move.gameNumber(), move.command()).stream())
                .toList();
    }

    List<Task> tasksFor(String event, long game, StoredCommand cause) {
        return webhooks.all().stream()
                .filter(hook -> hook.wants(event))
                .map(hook -> new Task(this, Long.toString(hook.id()), game, cause, event + " " + cause.index()))
                .toList();
    }

    @Override
    public void perform(Task task) {
        String[] payload = task.payload().split(" ", -1);
        String event = payload[0];
        webhooks.find(Long.parseLong(task.lane())).ifPresent(hook -> {
            News news = sources.stream()
                    .filter(source -> source.events().contains(event))
                    .findFirst()
                    .orElseThrow()
                    .tell(
                            event,
                            games.load(task.game()).upToCommand(Integer.parseInt(payload[1])),
                            Language.of(hook.language()).orElseThrow());
            courier.deliver(hook, task.id(), event, task.setOffAt(), news);
        });
    }

    @Override
    public Optional<Duration> retryAfter(Task task) {
        return Times.now(clock).isAfter(task.setOffAt().plus(GIVING_UP))
                ? Optional.empty()
                : Optional.of(FIRST_WAIT.multipliedBy(1L << Math.min(task.failures() - 1, MOST_DOUBLINGS)));
    }

    @Override
    public boolean reachesOutside() {
        return true;
    }
}

package dev.rollbook.doors.webhooks;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Webhook;
import dev.rollbook.members.Webhooks;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the operator does with webhooks, from the shell or the admin console. */
@Component
public final class Receivers {

    /**
     * A receiver, and how it is doing.
     *
     * @param site the start of its address, since the rest may be a secret
     * @param waiting how many deliveries it has still to take
     * @param failure why the latest try failed, if it did
     * @param secret the key that signs them, only in the answer that adds it
     */
    public record WebhookView(
            long id,
            String site,
            String format,
            List<String> events,
            String language,
            long waiting,
            @Nullable String failure,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String secret) {}

    private final Webhooks webhooks;
    private final Deliveries deliveries;
    private final Courier courier;
    private final TaskQueue queue;
    private final Follower follower;
    private final Clock clock;

    Receivers(
            Webhooks webhooks,
            Deliveries deliveries,
            Courier courier,
            TaskQueue queue,
            Follower follower,
            Clock clock) {
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.courier = courier;
        this.queue = queue;
        this.follower = follower;
        this.clock = clock;
    }

    /** With no events it gets all of them. */
    public WebhookView add(Actor actor, String url, @Nullable String format, List<String> events, Language language) {
        for (String event : events) {
            if (!deliveries.events().contains(event)) {
                throw new Rejection("webhook.event", Characters.excerpt(event), String.join(", ", deliveries.events()));
            }
        }
        Webhook added = webhooks.add(actor, url, format, events, language.id());
        return view(added, List.of(), added.secret());
    }

    public List<WebhookView> list() {
        follower.catchUp();
        List<TaskQueue.Lane> lanes = queue.lanes();
        return webhooks.all().stream().map(hook -> view(hook, lanes, null)).toList();
    }

    /** Sends one now, and refuses with the cause if it is not taken. */
    public void test(long id) {
        Webhook hook = webhooks.find(id).orElseThrow(() -> new Rejection("webhook.unknown", id));
        String line = Language.of(hook.language()).orElseThrow().text("news.test");
        courier.deliver(
                hook, UUID.randomUUID(), "webhook.test", Times.now(clock), new News(Map.of(), List.of(line), "/"));
    }

    public void remove(Actor actor, long id) {
        webhooks.remove(actor, id);
    }

    private WebhookView view(Webhook hook, List<TaskQueue.Lane> lanes, @Nullable String secret) {
        long waiting = lanes.stream()
                .filter(lane ->
                        lane.reaction().equals(deliveries.name()) && lane.name().equals(Long.toString(hook.id())))
                .mapToLong(TaskQueue.Lane::waiting)
                .sum();
        return new WebhookView(
                hook.id(),
                hook.site(),
                hook.format().id(),
                deliveries.events().stream().filter(hook::wants).toList(),
                hook.language(),
                waiting,
                hook.failure(),
                secret);
    }
}

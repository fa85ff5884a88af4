package dev.rollbook.doors.web.admin;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.webhooks.Receivers;
import dev.rollbook.members.Actor;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/webhooks")
class WebhookApi {
    record NewWebhook(
            String url,

            @Schema(allowableValues = {"json", "slack", "discord"}) @Nullable
            String format,

            @Schema(description = "All of them, if left out") @Nullable
            List<String> events) {}

    private final Receivers receivers;

    WebhookApi(Receivers receivers) {
        this.receivers = receivers;
    }

    @Operation(summary = "The receivers of webhooks, and how they are doing")
    @GetMapping
    Page<Receivers.WebhookView> webhooks() {
        return new Page<>(receivers.list(), null);
    }

    @Operation(
            summary = "Add a receiver",
            description = "It is written to in the language of this request. Its key is shown this once.")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Receivers.WebhookView addWebhook(Actor actor, @RequestBody NewWebhook body, Language language) {
        return receivers.add(actor, body.url(), body.format(), requireNonNullElse(body.events(), List.of()), language);
    }

    @Operation(summary = "Send a receiver one now")
    @PostMapping("/{number}/test")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void testWebhook(@PathVariable long number) {
        receivers.test(number);
    }

    @Operation(summary = "Remove a receiver, and drop what waits for it")
    @DeleteMapping("/{number}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void removeWebhook(Actor actor, @PathVariable long number) {
        receivers.remove(actor, number);
    }
}

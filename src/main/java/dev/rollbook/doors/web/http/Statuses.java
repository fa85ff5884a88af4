package dev.rollbook.doors.web.http;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.store.StorageFailure;
import java.util.Map;
import java.util.Set;
import org.springframework.http.HttpStatus;

/** The HTTP status of each failure. */
final class Statuses {
    private static final Map<HttpStatus, Set<String>> CODES = Map.of(
            HttpStatus.BAD_REQUEST,
            Set.of(
                    "request.malformed",
                    "request.json",
                    "request.field",
                    "request.unknown-field",
                    "request.missing",
                    "request.parameter",
                    "request.limit",
                    "request.key",
                    "request.host",
                    "request.unknown-parameter",
                    "request.handshake",
                    "request.signed-in"),
            HttpStatus.UNAUTHORIZED,
            Set.of("auth.required", "auth.bad-token", "auth.page-key"),
            HttpStatus.FORBIDDEN,
            Set.of(
                    "auth.operator-only",
                    "auth.player-only",
                    "auth.csrf",
                    "auth.origin",
                    "game.not-yours",
                    "match.bad-invite",
                    "match.host-only",
                    "match.no-seat",
                    "match.not-reserved",
                    "auth.banned",
                    "auth.scope",
                    "registration.closed",
                    "auth.organiser-only",
                    "registration.by-invitation",
                    "registration.bad-invitation"),
            HttpStatus.NOT_FOUND,
            Set.of(
                    "request.not-found",
                    "game.unknown",
                    "link.unknown",
                    "player.unknown",
                    "token.unknown",
                    "webhook.unknown"),
            HttpStatus.METHOD_NOT_ALLOWED,
            Set.of("request.method"),
            HttpStatus.CONFLICT,
            Set.of("player.taken", "player.registered", "admin.busy"),
            HttpStatus.CONTENT_TOO_LARGE,
            Set.of("request.too-large", "request.too-long"),
            HttpStatus.UNSUPPORTED_MEDIA_TYPE,
            Set.of("request.content-type"),
            HttpStatus.REQUEST_TIMEOUT,
            Set.of("request.timeout"));

    private Statuses() {}

    static HttpStatus of(Failure failure) {
        if (failure instanceof StorageFailure) {
            return HttpStatus.SERVICE_UNAVAILABLE;
        }
        if (failure instanceof RulesFailed) {
            return HttpStatus.INTERNAL_SERVER_ERROR;
        }
        if (failure.reason().code().startsWith("limit.")) {
            return HttpStatus.TOO_MANY_REQUESTS;
        }
        // What is not a rejection is a game that is damaged or too new: its state, and not the request, is at fault.
        HttpStatus fallback = failure instanceof Rejection refusal && !refusal.isConflict()
                ? HttpStatus.UNPROCESSABLE_CONTENT
                : HttpStatus.CONFLICT;
        return CODES.entrySet().stream()
                .filter(entry -> entry.getValue().contains(failure.reason().code()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(fallback);
    }
}

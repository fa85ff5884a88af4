package dev.rollbook.doors.web.http;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.store.StorageFailure;
import org.springframework.http.HttpStatus;

/** The HTTP status of each failure. */
final class Statuses {
    private Statuses() {}

    static HttpStatus of(Failure failure) {
        if (failure instanceof StorageFailure) {
            return HttpStatus.SERVICE_UNAVAILABLE;
        }
        if (failure instanceof RulesFailed) {
            return HttpStatus.INTERNAL_SERVER_ERROR;
        }
        return switch (failure.reason().code()) {
            case "auth.required", "auth.bad-token", "auth.page-key" -> HttpStatus.UNAUTHORIZED;
            case "game.not-yours", "match.bad-invite", "match.host-only", "match.no-seat", "match.not-reserved" ->
                HttpStatus.FORBIDDEN;
            case "registration.closed", "registration.by-invitation", "registration.bad-invitation" ->
                HttpStatus.FORBIDDEN;
            case "game.unknown", "link.unknown", "player.unknown", "token.unknown", "webhook.unknown" ->
                HttpStatus.NOT_FOUND;
            case "player.taken", "player.registered", "admin.busy" -> HttpStatus.CONFLICT;
            case "request.not-found" -> HttpStatus.NOT_FOUND;
            case "request.method" -> HttpStatus.METHOD_NOT_ALLOWED;
            case "request.timeout" -> HttpStatus.REQUEST_TIMEOUT;
            case "request.too-large", "request.too-long" -> HttpStatus.CONTENT_TOO_LARGE;
            case "request.content-type" -> HttpStatus.UNSUPPORTED_MEDIA_TYPE;
            default -> ofItsFamily(failure);
        };
    }

    private static HttpStatus ofItsFamily(Failure failure) {
        String code = failure.reason().code();
        if (code.startsWith("request.")) {
            return HttpStatus.BAD_REQUEST;
        }
        if (code.startsWith("auth.")) {
            return HttpStatus.FORBIDDEN;
        }
        if (code.startsWith("limit.")) {
            return HttpStatus.TOO_MANY_REQUESTS;
        }
        // What is not a rejection is a game that is damaged or too new: its state, and not the request, is at fault.
        return failure instanceof Rejection refusal && !refusal.isConflict()
                ? HttpStatus.UNPROCESSABLE_CONTENT
                : HttpStatus.CONFLICT;
    }
}

package dev.rollbook.doors.web.http;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.record.journal.Chain;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The {@code Idempotency-Key} of a request that is answered with a secret, and so is itself worth guarding. */
public final class SecretRetry {
    private static final int UNGUESSABLE_LENGTH = 16;

    private SecretRetry() {}

    /** For a caller who is signed in: only the same token can send the request again. Null if it has no key. */
    public static @Nullable String of(Retry retry, Object body, Actor actor) {
        return hash(retry, body, "token " + actor.token(), true);
    }

    /** For anyone. A stranger has nothing but the key to show, so one that could be guessed gets no answer twice. */
    public static @Nullable String of(Retry retry, Object body, HttpServletRequest request) {
        if (retry.key() == null || retry.key().length() >= UNGUESSABLE_LENGTH) {
            return hash(retry, body, "", true);
        }
        Token held = Caller.of(request).playerToken();
        return held == null ? hash(retry, body, request.getRemoteAddr(), false) : of(retry, body, Actor.holding(held));
    }

    private static @Nullable String hash(Retry retry, Object body, String sender, boolean repeatable) {
        Guard.Key key = retry.guard(body, null).key();
        return key == null
                ? null
                : Tokens.retry(Chain.of(key.value(), retry.route(), sender), key.requestHash(), repeatable);
    }
}

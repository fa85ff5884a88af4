package dev.rollbook.web.http;

import dev.rollbook.access.Actor;
import dev.rollbook.journal.Chain;
import dev.rollbook.play.Guard;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The {@code Idempotency-Key} of a request that is answered with a secret, and so is itself worth guarding. */
public final class SecretRetry {
    private static final int UNGUESSABLE_LENGTH = 16;

    private SecretRetry() {}

    /** For a caller who is signed in: only the same token can send the request again. Null if it has no key. */
    public static @Nullable String of(Retry retry, Object body, Actor actor) {
        return hash(retry, body, "token " + actor.token());
    }

    /** For a stranger, who has nothing else to show. A key that could be guessed counts only from the same address. */
    public static @Nullable String of(Retry retry, Object body, HttpServletRequest request) {
        String key = retry.key();
        return hash(retry, body, key != null && key.length() < UNGUESSABLE_LENGTH ? request.getRemoteAddr() : "");
    }

    private static @Nullable String hash(Retry retry, Object body, String sender) {
        Guard.Key key = retry.guard(body, null).key();
        return key == null ? null : Chain.of(key.value(), key.requestHash(), sender);
    }
}

package dev.rollbook.doors.web.http;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.record.journal.Chain;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A request's {@code Idempotency-Key}, if it has one, and what it was sent to. */
public record Retry(@Nullable String key, String route) {
    public static final String HEADER = "Idempotency-Key";

    private static final int MAX_LENGTH = 200;
    private static final int UNGUESSABLE_LENGTH = 16;
    private static final Pattern PRINTABLE = Pattern.compile("[ -~]+");

    public Retry {
        if (key != null && (key.length() > MAX_LENGTH || !PRINTABLE.matcher(key).matches())) {
            throw new Rejection("request.key", MAX_LENGTH);
        }
    }

    static Retry of(HttpServletRequest request) {
        String header = request.getHeader(HEADER);
        return new Retry(header == null ? null : unquoted(header), request.getRequestURI());
    }

    /** The header's standard writes it as a string of RFC 9651, in quotes. Most clients leave them out. */
    private static String unquoted(String header) {
        return header.length() > 1 && header.startsWith("\"") && header.endsWith("\"")
                ? header.substring(1, header.length() - 1).replaceAll("\\\\([\"\\\\])", "$1")
                : header;
    }

    /** The body is hashed as it was understood, so spacing and the order of fields make no other request. */
    public Guard guard(Object body, @Nullable Integer expectedVersion) {
        if (key == null) {
            return new Guard(null, expectedVersion);
        }
        JsonNode fields = Json.MAPPER.valueToTree(body);
        // Absent fields are left out, so that a retry still matches after a release has added one.
        String given = fields.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .map(field -> field.getKey() + "=" + field.getValue())
                .sorted()
                .collect(joining("\n"));
        return new Guard(new Guard.Key(key, Sha256.of(route + "\n" + given)), expectedVersion);
    }

    /** For a request that is answered with a secret: only the same token can send it again. Null if it has no key. */
    public @Nullable String forSecret(Object body, Actor actor) {
        return hash(body, "token " + actor.token(), true);
    }

    /** The same for anyone. A stranger has nothing but the key to show, so one that could be guessed gets no answer twice. */
    public @Nullable String forSecret(Object body, HttpServletRequest request) {
        if (key == null || key.length() >= UNGUESSABLE_LENGTH) {
            return hash(body, "", true);
        }
        Token held = Caller.of(request).playerToken();
        return held == null ? hash(body, request.getRemoteAddr(), false) : forSecret(body, Actor.holding(held));
    }

    private @Nullable String hash(Object body, String sender, boolean repeatable) {
        Guard.Key given = guard(body, null).key();
        return given == null
                ? null
                : Tokens.retry(Chain.of(given.value(), route, sender), given.requestHash(), repeatable);
    }
}

package dev.rollbook.web.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An error, after RFC 9457. Programs go by {@code code}; {@code detail} is for people, in their language.
 *
 * @param game the game as which a refused calculation was stored
 */
public record Problem(
        String title,
        int status,
        String code,
        String detail,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long game) {

    public static Problem of(HttpStatus status, String code, String detail, @Nullable Long game) {
        return new Problem(status.getReasonPhrase(), status.value(), code, detail, game);
    }
}

package dev.rollbook.doors.web.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** An error, after RFC 9457. Programs go by {@code code}; {@code detail} is for people, in their language. */
public record Problem(
        String title,
        int status,
        String code,
        String detail,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "The game as which refused input was stored")
        @Nullable
        Long game) {
    public static Problem of(HttpStatus status, String code, String detail, @Nullable Long game) {
        return new Problem(status.getReasonPhrase(), status.value(), code, detail, game);
    }
}

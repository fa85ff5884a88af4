package dev.rollbook.doors.web.http;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;

/** An error, after RFC 9457. Programs go by {@code code}; {@code detail} is for people, in their language. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties({"type", "instance", "properties"})
@JsonPropertyOrder({"title", "status", "code", "detail", "game"})
@Schema(requiredProperties = {"title", "status", "code", "detail"})
public final class Problem extends ProblemDetail {
    private final String code;
    private final @Nullable Long game;

    private Problem(HttpStatus status, String code, @Nullable Long game) {
        super(status.value());
        this.code = code;
        this.game = game;
    }

    public static Problem of(HttpStatus status, String code, String detail, @Nullable Long game) {
        Problem problem = new Problem(status, code, game);
        problem.setDetail(detail);
        return problem;
    }

    public String getCode() {
        return code;
    }

    @Schema(description = "The game as which refused input was stored")
    public @Nullable Long getGame() {
        return game;
    }
}

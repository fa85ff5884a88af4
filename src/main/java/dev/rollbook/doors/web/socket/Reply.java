package dev.rollbook.doors.web.socket;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.http.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The answer to a message.
 *
 * @param retryAfter seconds, for a problem with a limit
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Reply(
        @Nullable JsonNode id,
        @JsonIgnoreProperties("text") @Nullable GameView game,
        @Nullable Problem problem,
        @Nullable Long retryAfter) {}

package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts and moves any game, for HTTP and the socket alike. So a key that was used at one door holds at the other. */
@Component
public final class PlayRequests {
    public record NewGame(
            String type,

            @Schema(description = "By the names that /game-types gives") @Nullable
            Map<String, Object> options,

            @Schema(description = Requests.SEED) @Nullable String seed) {}

    /** Any of a game's open moves can be sent as it is. */
    @JsonIgnoreProperties({"label", "givesUp", "fields"})
    public record NewMove(
            String move,

            @Nullable Map<String, Object> arguments,

            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    private final GameTypes types;
    private final GenericPlay play;

    PlayRequests(GameTypes types, GenericPlay play) {
        this.types = types;
        this.play = play;
    }

    public Game<?, ?, ?> start(Player player, NewGame body, Retry retry) {
        GameDefinition<?, ?, ?> type = types.named(body.type());
        Map<String, Object> options = sorted(body.options());
        Guard guard = retry.guard(new NewGame(body.type(), options, body.seed()), null);
        return play.start(player, type, options, Seed.chosenOrRandom(body.seed()), guard);
    }

    public Game<?, ?, ?> move(Player player, long game, NewMove body, Retry retry) {

        Map<String, Object> arguments = sorted(body.arguments());
        Guard guard = retry.guard(new NewMove(body.move(), arguments, body.expectedVersion()), body.expectedVersion());
        return play.move(player, game, body.move(), arguments, guard);
    }

    /** The order of fields must not make a retry another request. */
    private static Map<String, Object> sorted(@Nullable Map<String, Object> values) {
        return new TreeMap<>(requireNonNullElse(values, Map.of()));
    }
}

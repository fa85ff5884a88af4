package dev.rollbook.play.table;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The commands of a match. Each says who gave it and when, so both are hashed, and the rules need no clock. */
public sealed interface TableCommand {

    Instant at();

    /** Opens a match under the first version of the table's rules. Only stored matches have it. */
    record OpenMatch(UUID by, Instant at, Terms terms) implements TableCommand {}

    record OpenTable(UUID by, Instant at, Terms terms, HouseRules house) implements TableCommand {}

    record JoinMatch(UUID by, Instant at, @Nullable String pledge, boolean guest) implements TableCommand {}

    /** A player leaves, or the host removes them. */
    record LeaveMatch(UUID by, Instant at, UUID player) implements TableCommand {}

    /** A player turns down the seat that is reserved for them. */
    record DeclineMatch(UUID by, Instant at) implements TableCommand {}

    record CloseMatch(UUID by, Instant at) implements TableCommand {}

    record PutOffClosing(UUID by, Instant at, Instant closesAt) implements TableCommand {}

    record CancelMatch(UUID by, Instant at) implements TableCommand {}

    record RevealSecret(UUID by, Instant at, String secret) implements TableCommand {}

    /** Holds one of the game's own commands. Without the salt, trying each move against the receipt would find it. */
    record PlayMove(UUID by, Instant at, String salt, String command, JsonNode payload) implements TableCommand {}

    /** The bot's move for a seat whose player has left. */
    record StandIn(Instant at, int seat, String salt, String command, JsonNode payload) implements TableCommand {}

    record Resign(UUID by, Instant at) implements TableCommand {}

    /** The operator's, on an open match. {@code player} is whose seat is freed, and otherwise null. */
    record Intervene(
            Instant at, Intervention action, @Nullable UUID player) implements TableCommand {}

    enum Intervention {
        CLOSE,
        CANCEL,
        UNSEAT
    }

    /** The server's own: the deadline has passed. */
    record TimeOut(Instant at) implements TableCommand {}

    /** The server's own: no move could be stored since that time, which is not to count against anyone. */
    record Postpone(Instant at, Instant since) implements TableCommand {}
}

package dev.rollbook.proof.archive;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.rollbook.record.journal.Chain;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import java.time.Instant;
import java.util.UUID;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One line of a file after the first. docs/storage.md describes them. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "record")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Line.PlayerLine.class, name = "player"),
    @JsonSubTypes.Type(value = Line.NumberLine.class, name = "number"),
    @JsonSubTypes.Type(value = Line.GameLine.class, name = "game"),
    @JsonSubTypes.Type(value = Line.CommandLine.class, name = "command"),
    @JsonSubTypes.Type(value = Line.EventLine.class, name = "event"),
    @JsonSubTypes.Type(value = Line.NameLine.class, name = "name"),
    @JsonSubTypes.Type(value = Line.ForgottenLine.class, name = "forgotten"),
    @JsonSubTypes.Type(value = Line.RowLine.class, name = "row"),
    @JsonSubTypes.Type(value = Line.EndLine.class, name = "end")
})
sealed interface Line {

    int MAX_BYTES = 8 << 20;

    JsonMapper JSON = Payloads.strictJson(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_BYTES)
                            .maxNameLength(MAX_BYTES)
                            .maxNumberLength(MAX_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** No chain covers a player's name, so the line has a hash of its own to show an edit. */
    record PlayerLine(UUID id, String name, String registeredAt, String hash) implements Line {
        static PlayerLine of(Player player) {
            String time = Chain.format(player.registeredAt());
            return new PlayerLine(
                    player.id(), player.name(), time, Chain.of(player.id().toString(), player.name(), time));
        }

        Player player() {
            return new Player(id, name, Instant.parse(registeredAt));
        }
    }

    /** What is local about the game on the next line: in every backup, and in an export if it was asked for. */
    record NumberLine(long number, boolean imported) implements Line {}

    /** {@code hash} is the header's, and {@code receipt} the last command's. */
    record GameLine(
            UUID id,
            String type,
            UUID player,
            int rulesVersion,
            String diceAlgorithm,
            String commitment,
            String origin,
            String seed,
            String hash,
            String receipt)
            implements Line {
        static GameLine of(StoredGame game) {
            Header header = game.header();
            return new GameLine(
                    header.id(),
                    header.type(),
                    header.player(),
                    header.rulesVersion(),
                    header.diceAlgorithm(),
                    header.commitment(),
                    header.origin(),
                    game.seed(),
                    Chain.start(header),
                    game.receipt());
        }

        Header header() {
            return new Header(id, type, player, rulesVersion, diceAlgorithm, commitment, origin);
        }
    }

    /** The payload is a string, because its exact bytes are hashed. */
    record CommandLine(int index, String type, String payload, String time, int eventCount, String hash)
            implements Line {
        static CommandLine of(StoredCommand command) {
            String time = Chain.format(command.time());
            return new CommandLine(
                    command.index(), command.type(), command.payload(), time, command.eventCount(), command.hash());
        }

        StoredCommand command() {
            return new StoredCommand(index, type, payload, Instant.parse(time), eventCount, hash);
        }
    }

    record EventLine(int version, int command, String type, int schemaVersion, String payload) implements Line {
        static EventLine of(StoredEvent event) {
            return new EventLine(
                    event.version(), event.command(), event.type(), event.schemaVersion(), event.payload());
        }

        StoredEvent event() {
            return new StoredEvent(version, command, type, schemaVersion, payload);
        }
    }

    /** A name that lies beside the journal of the game above. */
    record NameLine(String entry, String salt, String name) implements Line {}

    record ForgottenLine(String entry) implements Line {}

    static Line of(KeptName kept) {
        String salt = kept.salt();
        String name = kept.name();
        return salt == null || name == null ? new ForgottenLine(kept.entry()) : new NameLine(kept.entry(), salt, name);
    }

    /** In a backup, a row of a table outside the journal. */
    record RowLine(String table, JsonNode values) implements Line {}

    record EndLine(long games, String sha256) implements Line {}
}

package dev.rollbook.web.api;

import dev.rollbook.engine.Rejection;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that players send. What they leave out is null. */
final class Requests {
    private static final String SEED = "Decides every roll, and makes the game unranked. Random if left out";
    private static final String VERSION = "The version that the client last saw. The command is refused at any other";
    private static final String CHOICE = "An id, a name or a number in the list. The first in the list if left out";
    private static final String GEAR = CHOICE + "; `none` to go without";

    record Register(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String name) {}

    /** The rounds are read as typed, so that the rules word the refusal of any value. */
    record NewRace(
            @Schema(
                    requiredMode = Schema.RequiredMode.REQUIRED,
                    description = "The cars. One string with commas is taken too")
            @Nullable
            List<String> names,

            @Schema(requiredMode = Schema.RequiredMode.REQUIRED, implementation = Integer.class) @Nullable
            String rounds,

            @Schema(description = SEED) @Nullable String seed,

            @Schema(description = "Only registers the cars; `advance` plays the rounds") @Nullable
            Boolean stepped) {}

    record CarNames(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            List<String> names) {}

    record Advance(
            @Schema(implementation = Integer.class, description = "1 if left out") @Nullable
            String rounds,

            @Schema(description = VERSION) @Nullable Integer expectedVersion) {}

    record NewCalculation(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String input) {}

    record NewAdventure(
            @Schema(description = CHOICE) @Nullable String starter,
            @Schema(description = CHOICE) @Nullable String weapon,
            @Schema(description = CHOICE) @Nullable String place,
            @Schema(description = SEED) @Nullable String seed) {}

    record NewBattle(
            @Schema(description = CHOICE) @Nullable String pokemon,
            @Schema(description = GEAR) @Nullable String weapon,
            @Schema(description = GEAR) @Nullable String item,
            @Schema(description = VERSION) @Nullable Integer expectedVersion) {}

    record Move(@Schema(description = VERSION) @Nullable Integer expectedVersion) {}

    record NewFork(
            @Schema(
                    requiredMode = Schema.RequiredMode.REQUIRED,
                    description = "The last round or turn that the fork shares")
            @Nullable
            Integer at,

            @Schema(description = "New dice if left out") @Nullable
            String seed) {}

    private Requests() {}

    static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new Rejection("request.missing", field);
        }
        return value;
    }
}

package dev.rollbook.games.race.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Racing")
@RestController
@RequestMapping("/api/v1/races")
class RaceApi {
    /** The rounds are read as typed, so that the rules word the refusal of any value. */
    record NewRace(
            @Schema(description = "The cars. One string with commas is taken too")
            List<String> names,

            @Schema(implementation = Integer.class) String rounds,

            @Schema(description = Requests.SEED) @Nullable String seed,

            @Schema(description = "Only registers the cars; `advance` plays the rounds") @Nullable
            Boolean stepped) {}

    record CarNames(List<String> names) {}

    record Advance(
            @Schema(implementation = Integer.class, description = "1 if left out") @Nullable
            String rounds,

            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    private final Play play;

    RaceApi(Play play) {
        this.play = play;
    }

    @Operation(summary = "Check car names, and give them as a race would keep them", description = "Stores nothing.")
    @SecurityRequirements
    @PostMapping("/check")
    CarNames checkNames(@RequestBody CarNames body) {
        return new CarNames(names(body.names()));
    }

    @Operation(summary = "Run a race, or with `stepped` only register its cars")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Game<?, ?, ?> startRace(Player player, @RequestBody NewRace body, Retry retry) {
        StartRace command = new StartRace(
                names(body.names()), RaceEntry.rounds(body.rounds()), Objects.equals(body.stepped(), true));
        Seed seed = Seed.chosenOrRandom(body.seed());
        return play.start(player, RaceRules.LATEST, command, seed, retry.guard(body, null));
    }

    @Operation(summary = "Play the next rounds of a stepped race")
    @PostMapping("/{game}/advance")
    Game<?, ?, ?> advance(
            Player player, @PathVariable long game, @RequestBody(required = false) Advance body, Retry retry) {
        AdvanceRace command = new AdvanceRace(RaceEntry.rounds(requireNonNullElse(body.rounds(), "1")));
        Guard guard = retry.guard(body, body.expectedVersion());
        return play.act(player, RaceRules.LATEST, game, state -> command, guard);
    }

    private static List<String> names(List<String> given) {
        return RaceEntry.names(
                given.stream().map(name -> requireNonNullElse(name, "")).collect(joining(",")));
    }
}

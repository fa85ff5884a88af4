package dev.rollbook.games.race.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.api.Answers;
import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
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
import org.springframework.http.ResponseEntity;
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
            @Schema(requiredMode = REQUIRED, description = "The cars. One string with commas is taken too") @Nullable
            List<String> names,

            @Schema(requiredMode = REQUIRED, implementation = Integer.class) @Nullable
            String rounds,

            @Schema(description = Requests.SEED) @Nullable String seed,

            @Schema(description = "Only registers the cars; `advance` plays the rounds") @Nullable
            Boolean stepped) {}

    record CarNames(
            @Schema(requiredMode = REQUIRED) @Nullable List<String> names) {}

    record Advance(
            @Schema(implementation = Integer.class, description = "1 if left out") @Nullable
            String rounds,

            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    private final Play play;
    private final Answers answers;

    RaceApi(Play play, Answers answers) {
        this.answers = answers;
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
    ResponseEntity<GameView> startRace(Player player, @RequestBody NewRace body, Retry retry, Language language) {
        StartRace command = new StartRace(
                names(body.names()),
                RaceEntry.rounds(Requests.required("rounds", body.rounds())),
                Objects.equals(body.stepped(), true));
        Seed seed = Seed.chosenOrRandom(body.seed());
        return answers.created(
                play.start(player, RaceRules.LATEST, command, seed, retry.guard(body, null)), player, language);
    }

    @Operation(summary = "Play the next rounds of a stepped race")
    @PostMapping("/{game}/advance")
    GameView advance(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Advance body,
            Retry retry,
            Language language) {
        Advance advance = requireNonNullElse(body, new Advance(null, null));
        AdvanceRace command = new AdvanceRace(RaceEntry.rounds(requireNonNullElse(advance.rounds(), "1")));
        Guard guard = retry.guard(advance, advance.expectedVersion());
        return answers.moved(play.act(player, RaceRules.LATEST, game, state -> command, guard), player, language);
    }

    private static List<String> names(@Nullable List<String> given) {
        return RaceEntry.names(Requests.required("names", given).stream()
                .map(name -> requireNonNullElse(name, ""))
                .collect(joining(",")));
    }
}

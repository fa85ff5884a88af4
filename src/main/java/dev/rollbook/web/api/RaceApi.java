package dev.rollbook.web.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.games.race.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.RaceCommand.StartRace;
import dev.rollbook.games.race.RaceEntry;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Play;
import dev.rollbook.views.GameView;
import dev.rollbook.web.http.Retry;
import io.swagger.v3.oas.annotations.Operation;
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
    private final Play play;

    RaceApi(Play play) {
        this.play = play;
    }

    @Operation(summary = "Check car names, and give them as a race would keep them", description = "Stores nothing.")
    @SecurityRequirements
    @PostMapping("/check")
    Requests.CarNames checkNames(@RequestBody Requests.CarNames body) {
        return new Requests.CarNames(names(body.names()));
    }

    @Operation(summary = "Run a race, or with `stepped` only register its cars")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> startRace(Player player, @RequestBody Requests.NewRace body, Retry retry) {
        StartRace command = new StartRace(
                names(body.names()),
                RaceEntry.rounds(Requests.required("rounds", body.rounds())),
                Objects.equals(body.stepped(), true));
        Seed seed = Seed.chosenOrRandom(body.seed());
        return Answers.created(play.start(player, RaceRules.LATEST, command, seed, retry.guard(body, null)), player);
    }

    @Operation(summary = "Play the next rounds of a stepped race")
    @PostMapping("/{game}/advance")
    GameView advance(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) Requests.@Nullable Advance body,
            Retry retry) {
        Requests.Advance advance = requireNonNullElse(body, new Requests.Advance(null, null));
        AdvanceRace command = new AdvanceRace(RaceEntry.rounds(requireNonNullElse(advance.rounds(), "1")));
        Guard guard = retry.guard(advance, advance.expectedVersion());
        return GameView.afterCommand(play.act(player, RaceRules.LATEST, game, state -> command, guard), player);
    }

    private static List<String> names(@Nullable List<String> given) {
        return RaceEntry.names(Requests.required("names", given).stream()
                .map(name -> requireNonNullElse(name, ""))
                .collect(joining(",")));
    }
}

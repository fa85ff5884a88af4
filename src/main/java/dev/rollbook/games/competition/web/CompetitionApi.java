package dev.rollbook.games.competition.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.competition.CompetitionProjection;
import dev.rollbook.games.competition.CompetitionView;
import dev.rollbook.games.competition.Competitions;
import dev.rollbook.games.competition.NewCompetition;
import dev.rollbook.games.competition.WantedRuling;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.members.Actor;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Competitions")
@RestController
@RequestMapping("/api/v1/competitions")
class CompetitionApi {

    record Entering(
            @Schema(description = "An organiser needs none") @Nullable
            String invite) {}

    record NamedPlayer(String player) {}

    record Starting(
            @Schema(description = "Seed them by rating, and not in their order of entry") @Nullable
            Boolean ratings) {}

    private static final String LINK = "The competition's invitation, which stands in for a token";

    private final Competitions competitions;
    private final CompetitionAccess access;
    private final Exporter exporter;

    CompetitionApi(Competitions competitions, CompetitionAccess access, Exporter exporter) {
        this.competitions = competitions;
        this.access = access;
        this.exporter = exporter;
    }

    @Operation(summary = "The caller's competitions, or for the operator all")
    @GetMapping
    Page<CompetitionProjection.CompetitionRow> competitions(Caller caller) {
        Player player = caller.isOperator() ? null : caller.asPlayer();
        return new Page<>(competitions.list(player), null);
    }

    @Operation(summary = "Open a league or a knockout")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<CompetitionView> openCompetition(
            Player player, @RequestBody NewCompetition body, Retry retry, Language language) {
        if (body.from() != null) {
            access.open(body.from());
        }
        Game<Competition, ?, ?> game = competitions.open(player, body, language, retry.guard(body, null));
        return ResponseEntity.created(URI.create("/api/v1/competitions/" + game.number()))
                .body(access.view(game));
    }

    @Operation(summary = "A competition as it stands")
    @GetMapping("/{game}")
    CompetitionView competition(
            @PathVariable long game, @Parameter(description = LINK) @RequestParam @Nullable String link) {
        return access.view(access.open(game));
    }

    @Operation(
            summary = "The competition and every match that it rests on, as JSON Lines",
            description = "Those matches have ended, so this works in any phase.")
    @GetMapping("/{game}/export")
    Download exportCompetition(
            @PathVariable long game, @Parameter(description = LINK) @RequestParam @Nullable String link) {
        access.open(game);
        return new Download("competition-" + game + ".jsonl", (file, meter) -> exporter.export(game, file, false));
    }

    @Operation(summary = "Enter a competition that has not started")
    @PostMapping("/{game}/join")
    CompetitionView joinCompetition(
            Caller caller, @PathVariable long game, @RequestBody(required = false) Entering body, Retry retry) {
        return access.view(competitions.join(caller.asPlayer(), game, body.invite(), retry.guard(body, null)));
    }

    @Operation(summary = "Fix the seeds, and begin the first round")
    @PostMapping("/{game}/start")
    CompetitionView startCompetition(
            Caller caller, @PathVariable long game, @RequestBody(required = false) Starting body, Retry retry) {
        boolean byRating = Boolean.TRUE.equals(body.ratings());
        return access.view(competitions.start(asker(caller, retry, body), game, byRating));
    }

    @Operation(summary = "Leave it", description = "After the start, this forfeits every fixture that is left.")
    @PostMapping("/{game}/leave")
    CompetitionView leaveCompetition(Caller caller, @PathVariable long game, Retry retry) {
        return access.view(competitions.leave(caller.asPlayer(), game, retry.guard(Map.of(), null)));
    }

    @Operation(summary = "Enter a player")
    @PostMapping("/{game}/add")
    CompetitionView addToCompetition(
            Caller caller, @PathVariable long game, @RequestBody NamedPlayer body, Retry retry) {
        return access.view(competitions.add(asker(caller, retry, body), game, body.player()));
    }

    @Operation(summary = "Take a player out before the start")
    @PostMapping("/{game}/remove")
    CompetitionView removeFromCompetition(
            Caller caller, @PathVariable long game, @RequestBody NamedPlayer body, Retry retry) {
        return access.view(competitions.remove(asker(caller, retry, body), game, body.player()));
    }

    @Operation(summary = "Name another organiser")
    @PostMapping("/{game}/appoint")
    CompetitionView appointOrganiser(
            Caller caller, @PathVariable long game, @RequestBody NamedPlayer body, Retry retry) {
        return access.view(competitions.appoint(asker(caller, retry, body), game, body.player()));
    }

    @Operation(summary = "Rule on a fixture", description = "Give one of `winner`, `result`, `until` and `withdraw`.")
    @PostMapping("/{game}/rule")
    CompetitionView ruleOnFixture(Caller caller, @PathVariable long game, @RequestBody WantedRuling body, Retry retry) {
        return access.view(competitions.rule(asker(caller, retry, body), game, body));
    }

    @Operation(summary = "End it with no winner")
    @PostMapping("/{game}/cancel")
    CompetitionView cancelCompetition(Caller caller, @PathVariable long game, Retry retry) {
        return access.view(competitions.cancel(asker(caller, retry, Map.of()), game));
    }

    @Operation(summary = "Replace its link")
    @PostMapping("/{game}/invite")
    CompetitionView renewCompetitionLink(Caller caller, @PathVariable long game, Retry retry) {
        return access.view(competitions.renewLink(asker(caller, retry, Map.of()), game));
    }

    private static Competitions.Asker asker(Caller caller, Retry retry, Object body) {
        Actor operator = caller.isOperator() ? caller.asOperator() : null;
        return new Competitions.Asker(caller.player(), operator, retry.guard(body, null));
    }
}

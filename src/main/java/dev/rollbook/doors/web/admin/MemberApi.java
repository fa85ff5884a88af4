package dev.rollbook.doors.web.admin;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.PersonalData;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.AccountApi;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.members.Actor;
import dev.rollbook.members.DeviceCodes;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/players")
class MemberApi {
    record Created(UUID id, String name, String token) {}

    record RecoveryLink(URI url, Instant expiresAt) {}

    record Ban(@Nullable String reason) {}

    private final Members members;
    private final DeviceCodes codes;
    private final WebSettings settings;
    private final Players players;
    private final PersonalData data;

    MemberApi(Members members, DeviceCodes codes, WebSettings settings, Players players, PersonalData data) {
        this.codes = codes;
        this.settings = settings;
        this.members = members;
        this.players = players;
        this.data = data;
    }

    @Operation(
            summary = "Create a player, whatever the rule for registration",
            description = "The token is shown this once.")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Created createPlayer(Actor actor, Retry retry, @RequestBody AccountApi.NewName body) {
        Tokens.Registration done = members.create(actor, body.name(), retry.forSecret(body, actor));
        return new Created(
                done.player().id(), done.player().name(), done.issued().secret());
    }

    @Operation(summary = "A player, and whether they are a guest, banned or erased")
    @GetMapping("/{id}")
    Member member(@PathVariable UUID id) {
        return members.of(players.get(id));
    }

    @Operation(summary = "Rename a player")
    @PatchMapping("/{id}")
    Member renamePlayer(Actor actor, @PathVariable UUID id, @RequestBody AccountApi.NewName body) {
        return members.rename(actor, id, body.name());
    }

    @Operation(summary = "Make a link, good once, for a player who has lost their devices")
    @PostMapping("/{id}/recovery")
    @ResponseStatus(HttpStatus.CREATED)
    RecoveryLink recoverPlayer(Actor actor, @PathVariable UUID id) {
        Tokens.Issued link = codes.issueRecovery(actor, players.get(id));
        return new RecoveryLink(
                settings.site().resolve(DeviceCodes.path(link)),
                requireNonNull(link.token().expiresAt()));
    }

    @Operation(summary = "Ban a player", description = "Their tokens are refused until the ban is lifted.")
    @PutMapping("/{id}/ban")
    Member ban(Actor actor, @PathVariable UUID id, @RequestBody(required = false) Ban body) {
        return members.ban(actor, id, body.reason());
    }

    @Operation(summary = "Lift a ban")
    @DeleteMapping("/{id}/ban")
    Member unban(Actor actor, @PathVariable UUID id) {
        return members.unban(actor, id);
    }

    @Operation(
            summary = "Erase a player, for good",
            description = "The name and the tokens go. The games stay, under no name.")
    @DeleteMapping("/{id}")
    Member erase(Actor actor, @PathVariable UUID id) {
        return members.erase(actor, id);
    }

    @Operation(summary = "Download all that the store holds about a player")
    @PostMapping("/{id}/export")
    Download exportPlayer(Actor actor, @PathVariable UUID id, Language language) {
        Player player = players.get(id);
        return new Download(
                "player-" + id + ".jsonl", (file, meter) -> data.write(actor, player, language, file, meter));
    }
}

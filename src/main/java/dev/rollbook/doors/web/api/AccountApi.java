package dev.rollbook.doors.web.api;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.PersonalData;
import dev.rollbook.doors.views.TokenView;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Member;
import dev.rollbook.members.Members;
import dev.rollbook.members.Token;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What a player can do about their own account. Each change is in the admin record. */
@Tag(name = "Players")
@RestController
@RequestMapping("/api/v1/me")
public class AccountApi {
    public static final String EXPIRES = "A span such as `30d` or `12h`, a date in UTC, or a time. Never, if left out";

    public record NewName(String name) {}

    record OwnToken(
            @Schema(description = "`read`, or `all` if left out") @Nullable
            String scope,

            @Schema(description = EXPIRES) @Nullable String expires) {}

    private final AccountChanges changes;
    private final Members members;
    private final Enrolment enrolment;
    private final Tokens tokens;
    private final PersonalData data;
    private final SignInCookies cookies;
    private final Clock clock;

    AccountApi(
            AccountChanges changes,
            Members members,
            Enrolment enrolment,
            Tokens tokens,
            PersonalData data,
            SignInCookies cookies,
            Clock clock) {
        this.changes = changes;
        this.members = members;
        this.enrolment = enrolment;
        this.tokens = tokens;
        this.data = data;
        this.cookies = cookies;
        this.clock = clock;
    }

    @Operation(summary = "Take another name", description = "Games, tokens and receipts stay as they are.")
    @PatchMapping
    Member renameMe(Caller caller, @RequestBody NewName body) {
        if (caller.isGuest()) {
            enrolment.requireOpen();
        }
        return members.rename(chargeChange(caller), caller.asPlayer().id(), body.name());
    }

    @Operation(
            summary = "Be erased, for good",
            description = "The name and the tokens go. The games stay, under no name.")
    @DeleteMapping
    Member eraseMe(Caller caller, HttpServletRequest request, HttpServletResponse response) {
        // Afterwards this server could no longer tell its own cookies from another's.
        Runnable signOut = cookies.forgetting(request, response, caller.asPlayer());
        Member erased = members.erase(
                Actor.holding(caller.asPlayerToken()), caller.asPlayer().id());
        signOut.run();
        return erased;
    }

    @Operation(summary = "Download all that the store holds about the player")
    @PostMapping("/export")
    Download exportMe(Caller caller, Language language) {
        Actor actor = chargeChange(caller);
        return new Download(
                "rollbook-my-data.jsonl", (file, meter) -> data.write(actor, caller.asPlayer(), language, file, meter));
    }

    @Operation(summary = "The player's tokens, newest first, without their secrets")
    @GetMapping("/tokens")
    public Page<TokenView> myTokens(Player player, Paging paging) {
        return paging.page(count -> tokens.newest(player.id(), paging.number(), count), Token::id)
                .map(token -> TokenView.of(token, clock.instant()));
    }

    @Operation(summary = "Get another token", description = "It expires no later than the token that asks for it.")
    @PostMapping("/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    TokenView issueMyToken(Caller caller, Retry retry, @RequestBody(required = false) OwnToken body) {
        String again = retry.forSecret(body, chargeChange(caller));
        return TokenView.withSecret(tokens.issueToSelf(
                caller.asPlayerToken(),
                caller.asPlayer(),
                TokenLimits.of(body.scope(), body.expires(), clock.instant()),
                again));
    }

    @Operation(summary = "Revoke one of the player's own tokens")
    @DeleteMapping("/tokens/{id}")
    TokenView revokeMyToken(Caller caller, @PathVariable long id) {
        return TokenView.of(
                tokens.revokeOwn(Actor.holding(caller.asPlayerToken()), caller.asPlayer(), id), clock.instant());
    }

    private Actor chargeChange(Caller caller) {
        changes.charge(caller.asPlayer());
        return Actor.holding(caller.asPlayerToken());
    }
}

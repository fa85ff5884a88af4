package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.doors.web.api.AccountApi;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.TokenLimits;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.commands.Players;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/tokens")
class TokenApi {
    record NewToken(
            @Nullable String player,
            @Nullable String operator,

            @Schema(description = "`read`; for an operator also `backup` or `metrics`. `all` if left out") @Nullable
            String scope,

            @Schema(description = AccountApi.EXPIRES) @Nullable
            String expires) {}

    private final Tokens tokens;
    private final Players players;
    private final Clock clock;

    TokenApi(Tokens tokens, Players players, Clock clock) {
        this.tokens = tokens;
        this.players = players;
        this.clock = clock;
    }

    @Operation(summary = "Tokens, newest first, without their secrets", description = "`player` is a name.")
    @GetMapping
    Page<TokenView> tokens(@RequestParam @Nullable String player, Paging paging) {
        return tokensOf(
                player == null || player.isBlank()
                        ? null
                        : players.named(player).id(),
                paging);
    }

    @Operation(
            summary = "Issue a token",
            description = "Give the name of an existing `player`, or a name for an `operator`.")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    TokenView issueToken(Actor actor, Retry retry, @RequestBody NewToken body) {
        TokenLimits limits = TokenLimits.of(body.scope(), body.expires(), clock.instant());
        String again = retry.forSecret(body, actor);
        if (body.player() != null && body.operator() == null) {
            return TokenView.withSecret(tokens.issueToPlayer(actor, players.named(body.player()), limits, again));
        }
        if (body.operator() != null && body.player() == null) {
            return TokenView.withSecret(tokens.issueToOperator(actor, body.operator(), limits, again));
        }
        throw new Rejection("token.for-whom");
    }

    @Operation(summary = "Revoke a token, at once and on every node")
    @DeleteMapping("/{id}")
    TokenView revokeToken(Actor actor, @PathVariable long id) {
        return TokenView.of(tokens.revoke(actor, id), clock.instant());
    }

    Page<TokenView> tokensOf(@Nullable UUID player, Paging paging) {
        return paging.page(count -> tokens.newest(player, paging.number(), count), Token::id)
                .map(token -> TokenView.of(token, clock.instant()));
    }
}

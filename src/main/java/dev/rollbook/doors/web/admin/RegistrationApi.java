package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.views.TokenView;
import dev.rollbook.doors.web.api.AccountApi;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Tokens;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin")
class RegistrationApi {
    record RegistrationRule(
            @Schema(allowableValues = {"open", "invitation", "closed"})
            String mode) {}

    record NewInvitation(
            @Schema(description = "Whom it is meant for. Anyone who has it can use it") @Nullable
            String note,

            @Schema(description = AccountApi.EXPIRES) @Nullable
            String expires) {}

    private final Enrolment enrolment;
    private final Tokens tokens;

    RegistrationApi(Enrolment enrolment, Tokens tokens) {
        this.enrolment = enrolment;
        this.tokens = tokens;
    }

    @Operation(summary = "Who may register")
    @GetMapping("/registration")
    RegistrationRule registration() {
        return new RegistrationRule(enrolment.mode().id());
    }

    @Operation(summary = "Set who may register, at once and on every node")
    @PutMapping("/registration")
    RegistrationRule setRegistration(Actor actor, @RequestBody RegistrationRule body) {
        enrolment.setMode(actor, Enrolment.Mode.of(body.mode()));
        return registration();
    }

    @Operation(summary = "Issue an invitation for one person", description = "It is listed and revoked as a token.")
    @PostMapping("/invitations")
    @ResponseStatus(HttpStatus.CREATED)
    TokenView invite(Actor actor, Retry retry, @RequestBody(required = false) NewInvitation body) {
        return TokenView.withSecret(
                tokens.issueInvitation(actor, body.note(), body.expires(), retry.forSecret(body, actor)));
    }
}

package dev.rollbook.doors.web.pages;

import com.google.zxing.WriterException;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.AccountChanges;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.RateLimit;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.DeviceCodes;
import dev.rollbook.members.Passkeys;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Signs a browser in without a token: by a code, by the operator's link, or with a passkey. */
@Controller
class DeviceSignIn {
    record Code(String code, @Nullable Boolean signOutOthers) {}

    record Holder(String name, boolean recovery) {}

    record ShownCode(
            String code, String url, String qr, @Nullable Instant expiresAt) {}

    record Challenge(String challenge) {}

    record Credential(String credential) {}

    private static final int WRONG_CODES_PER_HOUR = 100;

    private final RateLimit guesses = new RateLimit("limit.codes", WRONG_CODES_PER_HOUR, Duration.ofHours(1));
    private final AccountChanges changes;
    private final DeviceCodes codes;
    private final Passkeys passkeys;
    private final SignInCookies cookies;
    private final WebSettings settings;

    DeviceSignIn(
            AccountChanges changes, DeviceCodes codes, Passkeys passkeys, SignInCookies cookies, WebSettings settings) {
        this.changes = changes;
        this.codes = codes;
        this.passkeys = passkeys;
        this.cookies = cookies;
        this.settings = settings;
    }

    @GetMapping("/device")
    String page() {
        return "device";
    }

    @PostMapping("/account/code")
    @ResponseBody
    ShownCode issueCode(Caller caller) throws WriterException {
        changes.charge(caller.asPlayer());
        Tokens.Issued code = codes.issueCode(caller.asPlayerToken(), caller.asPlayer());
        URI url = settings.site().resolve(DeviceCodes.path(code));
        return new ShownCode(
                code.secret(), url.toString(), QrCode.of(url), code.token().expiresAt());
    }

    @PostMapping("/account/passkey")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void addPasskey(Caller caller, @RequestBody Credential body, HttpServletRequest request) {
        changes.charge(caller.asPlayer());
        passkeys.add(caller.asPlayerToken(), caller.asPlayer(), origin(request), body.credential());
    }

    @PostMapping("/session/code/holder")
    @ResponseBody
    Holder look(@RequestBody Code body, HttpServletRequest request) {
        Token code = limited(request, () -> codes.look(body.code()));
        return new Holder(code.holder(), code.is(Token.Kind.RECOVERY));
    }

    @PostMapping("/session/code")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void spend(@RequestBody Code body, Retry retry, HttpServletRequest request, HttpServletResponse response) {
        Tokens.Issued issued = limited(
                request,
                () -> codes.spend(
                        body.code(), Boolean.TRUE.equals(body.signOutOthers()), retry.forSecret(body, request)));
        cookies.signIn(request, response, issued.token(), issued.secret());
    }

    @PostMapping("/session/passkey/challenge")
    @ResponseBody
    Challenge challenge() {
        return new Challenge(passkeys.challenge());
    }

    @PostMapping("/session/passkey")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signIn(@RequestBody Credential body, Retry retry, HttpServletRequest request, HttpServletResponse response) {
        Tokens.Issued issued = passkeys.signIn(origin(request), body.credential(), retry.forSecret(body, request));
        cookies.signIn(request, response, issued.token(), issued.secret());
    }

    private <T> T limited(HttpServletRequest request, Supplier<T> attempt) {
        guesses.check(request);
        try {
            return attempt.get();
        } catch (Rejection wrong) {
            guesses.charge(request);
            throw wrong;
        }
    }

    /** The operator's own browser may be on localhost while members come through a proxy. */
    private URI origin(HttpServletRequest request) {
        return request.getServerName().equals("localhost")
                        && !settings.site().getHost().equals("localhost")
                ? ServletUriComponentsBuilder.fromContextPath(request).build().toUri()
                : settings.site();
    }
}

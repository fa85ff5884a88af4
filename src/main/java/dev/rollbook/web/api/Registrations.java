package dev.rollbook.web.api;

import dev.rollbook.access.Enrolment;
import dev.rollbook.journal.Player;
import dev.rollbook.web.WebSettings;
import dev.rollbook.web.http.Caller;
import dev.rollbook.web.http.RateLimit;
import dev.rollbook.web.http.Retry;
import dev.rollbook.web.http.SecretRetry;
import dev.rollbook.web.http.SignInCookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Creates players for strangers, no faster than the limit. Only a player that was made counts against it. */
@Component
public final class Registrations {
    /** Enough for a hall that shares one address to fill several large games. */
    private static final int INVITED_PER_HOUR = 300;

    private final Enrolment enrolment;
    private final SignInCookies cookies;
    private final RateLimit strangers;
    private final RateLimit invited;

    Registrations(Enrolment enrolment, SignInCookies cookies, WebSettings settings) {
        int perHour = settings.registrationsPerHour();
        this.enrolment = enrolment;
        this.cookies = cookies;
        this.strangers = new RateLimit("limit.registrations", perHour, Duration.ofHours(1));
        this.invited = new RateLimit(
                "limit.registrations", perHour == 0 ? 0 : Math.max(perHour, INVITED_PER_HOUR), Duration.ofHours(1));
    }

    /** Makes the visitor a guest, and signs their browser in. A player stays who they are. */
    public Player guest(HttpServletRequest request, HttpServletResponse response, Retry retry) {
        Player known = Caller.of(request).player();
        if (known != null) {
            return known;
        }
        var application = new Enrolment.Application(null, null, null, false, SecretRetry.of(retry, Map.of(), request));
        return signIn(request, response, admit(request, application, strangers));
    }

    /**
     * Gives a name to a visitor whose invitation to a game has been checked, and signs their browser in. It has an
     * allowance of its own. A guest keeps their games, and a player who has a name stays who they are.
     */
    public Player invited(HttpServletRequest request, HttpServletResponse response, Retry retry, String typedName) {
        Player known = Caller.of(request).player();
        if (known != null && !known.hasGuestName()) {
            return known;
        }
        return signIn(request, response, admit(request, application(request, retry, typedName, null, true), invited));
    }

    /** A guest who asks gets the name, and anyone else a new player. */
    Enrolment.Admitted named(HttpServletRequest request, Retry retry, String typedName, @Nullable String invitation) {
        return admit(request, application(request, retry, typedName, invitation, false), strangers);
    }

    private static Enrolment.Application application(
            HttpServletRequest request,
            Retry retry,
            String typedName,
            @Nullable String invitation,
            boolean vouchedFor) {
        String name = Player.validName(typedName);
        Caller caller = Caller.of(request);
        return new Enrolment.Application(
                name,
                caller.isGuest() ? caller.asPlayer().id() : null,
                invitation,
                vouchedFor,
                SecretRetry.of(retry, Map.of("name", name), request));
    }

    /** One at a time, or many requests at once would all pass the check before the first was charged. */
    private Enrolment.Admitted admit(HttpServletRequest request, Enrolment.Application application, RateLimit limit) {
        synchronized (limit) {
            Enrolment.Admitted admitted = enrolment.admit(application, () -> limit.check(request));
            if (admitted.isNew()) {
                limit.charge(request);
            }
            return admitted;
        }
    }

    private Player signIn(HttpServletRequest request, HttpServletResponse response, Enrolment.Admitted admitted) {
        cookies.signIn(
                request, response, admitted.issued().token(), admitted.issued().secret());
        return admitted.player();
    }
}

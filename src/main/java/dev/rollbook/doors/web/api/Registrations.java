package dev.rollbook.doors.web.api;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.RateLimit;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Enrolment.Door;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Creates players for strangers, no faster than the limit. Only a player that was made counts against it. */
@Component
public final class Registrations {
    private final Enrolment enrolment;
    private final SignInCookies cookies;
    private final RateLimit limit;

    Registrations(Enrolment enrolment, SignInCookies cookies, WebSettings settings) {
        this.enrolment = enrolment;
        this.cookies = cookies;
        this.limit = new RateLimit("limit.registrations", settings.registrationsPerHour(), Duration.ofHours(1));
    }

    /** Makes the visitor a guest, and signs their browser in. A player stays who they are. */
    public Player guest(HttpServletRequest request, HttpServletResponse response, Retry retry) {
        Player known = Caller.of(request).player();
        if (known != null) {
            return known;
        }
        var application =
                new Enrolment.Application(null, null, null, Door.REGISTRATION, retry.forSecret(Map.of(), request));
        return signIn(request, response, admit(request, application));
    }

    /**
     * Gives a name to a visitor whose invitation to a game has been checked, and signs their browser in. A guest keeps their games, and a player who has a name stays who they are.
     */
    public Player invited(
            HttpServletRequest request, HttpServletResponse response, Retry retry, String typedName, Door door) {
        Player known = Caller.of(request).player();
        if (known != null && !known.hasGuestName()) {
            return known;
        }
        return signIn(request, response, admit(request, application(request, retry, typedName, null, door)));
    }

    /** A guest who asks gets the name. A program may register others, but a browser stays one player. */
    Enrolment.Admitted named(HttpServletRequest request, Retry retry, String typedName, @Nullable String invitation) {
        return admit(request, application(request, retry, typedName, invitation, Door.REGISTRATION));
    }

    private static Enrolment.Application application(
            HttpServletRequest request, Retry retry, String typedName, @Nullable String invitation, Door door) {
        String name = Player.validName(typedName);
        Caller caller = Caller.of(request);
        return new Enrolment.Application(
                name,
                caller.isGuest() || (caller.player() != null && Caller.isByCookie(request))
                        ? caller.asPlayer().id()
                        : null,
                invitation,
                door,
                retry.forSecret(Map.of("name", name), request));
    }

    /** One at a time, or many requests at once would all pass the check before the first was charged. */
    private Enrolment.Admitted admit(HttpServletRequest request, Enrolment.Application application) {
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

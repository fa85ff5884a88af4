package dev.rollbook.web.api;

import dev.rollbook.access.Tokens;
import dev.rollbook.journal.Player;
import dev.rollbook.web.WebSettings;
import dev.rollbook.web.http.RateLimit;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Creates players for strangers, no faster than the limit. */
@Component
public final class Registrations {
    private final Tokens tokens;
    private final RateLimit limit;

    Registrations(Tokens tokens, WebSettings settings) {
        this.tokens = tokens;
        this.limit = new RateLimit("limit.registrations", settings.registrationsPerHour(), Duration.ofHours(1));
    }

    public Tokens.Registration guest(HttpServletRequest request) {
        limit.check(request);
        Tokens.Registration done = tokens.registerGuest();
        limit.charge(request);
        return done;
    }

    Tokens.Registration named(HttpServletRequest request, String typedName) {
        String name = Player.validName(typedName);
        limit.check(request);
        Tokens.Registration done = tokens.register(name);
        limit.charge(request);
        return done;
    }
}

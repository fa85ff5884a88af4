package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Refuses names that are not this server's, so that a page elsewhere cannot reach it by pointing its own name here. */
final class HostCheck {
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");

    private final Set<String> names = new HashSet<>(List.of("localhost", WebSettings.LOOPBACK, "[::1]"));
    private final boolean anyAddress;

    HostCheck(WebSettings settings) {
        names.add(settings.host().toLowerCase(Locale.ROOT));
        names.addAll(settings.allowedHosts());
        Optional.ofNullable(settings.publicUrl()).map(URI::getHost).ifPresent(names::add);
        anyAddress = !settings.address().isLoopbackAddress();
    }

    void check(String host) {
        String name = host.toLowerCase(Locale.ROOT);
        if (!names.contains(name) && !(anyAddress && ADDRESS.matcher(name).matches())) {
            throw new Rejection("request.host", Characters.excerpt(host));
        }
    }
}

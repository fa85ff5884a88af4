package dev.rollbook.doors.web.http;

import dev.rollbook.members.BrowserSecret;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How the page key of a {@link BrowserSecret} travels: in a header, to and from {@code lib/page-keys.js}. */
final class PageKeys {
    private static final String HEADER = "Rollbook-Page-Keys";
    private static final Pattern DATA = Pattern.compile("/(api|actuator)/.*|/games/[^/]+/.+");

    private PageKeys() {}

    /** A browser sends only cookies when it opens a page, so those have to be enough for that, and for nothing else. */
    static boolean areNeeded(HttpServletRequest request) {
        return isChange(request) || DATA.matcher(request.getServletPath()).matches();
    }

    static boolean isChange(HttpServletRequest request) {
        return !Set.of("GET", "HEAD").contains(request.getMethod());
    }

    static boolean isFromScript(HttpServletRequest request) {
        return request.getHeader(HEADER) != null;
    }

    /** The key in the request that belongs to this cookie. */
    static Optional<String> presented(HttpServletRequest request, String cookie) {
        // A page cannot give a socket a header of its own, so there the keys are offered as subprotocols.
        return Optional.ofNullable(request.getHeader(Gate.isSocket(request) ? "Sec-WebSocket-Protocol" : HEADER))
                .stream()
                .flatMap(keys -> Arrays.stream(keys.split(", ?", -1)))
                .filter(key -> BrowserSecret.belongTogether(cookie, key))
                .findFirst();
    }

    static void give(HttpServletResponse response, String key) {
        response.addHeader(HEADER, key);
    }
}

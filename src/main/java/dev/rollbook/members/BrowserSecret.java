package dev.rollbook.members;

import dev.rollbook.engine.Sha256;

/**
 * What a browser holds in place of a token. Every server on a host is sent the cookie, whatever its port, while only
 * this server's own pages can read the page key. Neither half gives away the other, or the token.
 */
public record BrowserSecret(String cookie, String pageKey) {
    private static final String PREFIX = "rbc_";

    /** The cookie ends in the hash of its page key, so the store needs to know only the cookie. */
    public static BrowserSecret of(String token) {
        String pageKey = Sha256.of("page key " + token);
        return new BrowserSecret(PREFIX + Sha256.of("cookie " + token) + Sha256.of(pageKey), pageKey);
    }

    public static boolean isCookie(String value) {
        return value.startsWith(PREFIX);
    }

    public static boolean belongTogether(String cookie, String pageKey) {
        return cookie.endsWith(Sha256.of(pageKey));
    }

    @Override
    public String toString() {
        return "BrowserSecret";
    }
}

package dev.rollbook.doors.web.http;

import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;

/**
 * Whom the limits count a request against. Many players can share an address, so each has a name of their own.
 *
 * @param name stands for one player with all their tokens, one operator's token, or all the strangers at the address
 */
public record Client(String address, String name) {
    private static final Pattern IPV6_NETWORK = Pattern.compile("^((?:[^:]+:){4}).*");

    public static Client of(HttpServletRequest request) {
        return of(addressOf(request), Caller.of(request));
    }

    public static Client of(String address, Caller caller) {
        Player player = caller.player();
        if (player != null) {
            return new Client(address, "player " + player.id());
        }
        return new Client(
                address,
                caller.tokens().isEmpty()
                        ? address
                        : "token " + caller.tokens().get(0).id());
    }

    /** One IPv6 client has a whole /64. The server spells out all eight groups of an address. */
    static String addressOf(HttpServletRequest request) {
        return IPV6_NETWORK.matcher(request.getRemoteAddr()).replaceFirst("$1:/64");
    }

    public boolean isStranger() {
        return name.equals(address) || name.startsWith(address + " ");
    }
}

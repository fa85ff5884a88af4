package dev.rollbook.doors.web.tomcat;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.RemoteIpValve;
import org.apache.tomcat.util.http.MimeHeaders;

/**
 * Takes the client's address from the entry of {@code X-Forwarded-For} that the operator's own proxies wrote. Left to
 * itself, Tomcat would skip every private address, and so believe what a client on a private network had put before it.
 */
final class Forwarded extends RemoteIpValve {
    private static final String HEADER = "X-Forwarded-For";
    private static final String BYTE = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile("(" + BYTE + "(?:\\." + BYTE + "){3})(?::\\d+)?");
    private static final Pattern IPV6 =
            Pattern.compile("\\[?([0-9a-fA-F]*:[0-9a-fA-F:.]+)(?:%[\\w.-]+)?(?:](?::\\d+)?)?");

    private final int proxies;

    Forwarded(int proxies) {
        this.proxies = proxies;
        setHostHeader("X-Forwarded-Host");
        setPortHeader("X-Forwarded-Port");
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        String[] entries =
                String.join(",", Collections.list(request.getHeaders(HEADER))).split(",", -1);
        MimeHeaders headers = request.getCoyoteRequest().getMimeHeaders();
        headers.removeHeader(HEADER);
        address(entries[Math.max(0, entries.length - proxies)].strip())
                .ifPresent(address -> headers.setValue(HEADER).setString(address));
        super.invoke(request, response);
    }

    /** One spelling for each address, with no port. Only literals get as far as the resolver, which looks none up. */
    private static Optional<String> address(String entry) {
        Matcher four = IPV4.matcher(entry);
        if (four.matches()) {
            return Optional.of(four.group(1));
        }
        Matcher six = IPV6.matcher(entry);
        try {
            return six.matches()
                    ? Optional.of(
                            InetAddress.getByName("[" + six.group(1) + "]").getHostAddress())
                    : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}

package dev.rollbook.doors.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.archive.BackupPlan;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/**
 * Where the server listens, and whom it lets in.
 *
 * @param publicUrl the address by which people reach it through a proxy
 * @param trustProxy whether the client's address is taken from {@code X-Forwarded-For}
 * @param proxies how many of the operator's proxies add to that header
 * @param requestsPerMinute for each client, or 0 for no limit, as with the limits after it
 * @param registrationsPerHour for each address
 * @param bodySeconds how long a request's body may take to arrive
 */
public record WebSettings(
        String host,
        int port,
        @Nullable URI publicUrl,
        List<String> allowedHosts,
        List<String> corsOrigins,
        boolean accessLog,
        boolean trustProxy,
        int proxies,
        int requestsPerMinute,
        int registrationsPerHour,
        int workSecondsPerMinute,
        int megabytesPerMinute,
        int streamsForAnAddress,
        int bodySeconds,
        @Nullable BackupPlan backups,
        Language language) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int DEFAULT_PORT = 8080;

    private static final int MAX_STREAMS = 50_000;
    private static final int BYTES_FOR_A_STREAM = 10 << 10;

    /** The language is for clients that ask for none that Rollbook speaks. */
    public static WebSettings from(Map<String, String> environment, String host, int port, Language language) {
        Map<String, String> given = new HashMap<>(environment);
        given.replaceAll((name, value) -> value.strip());
        given.values().removeIf(String::isEmpty);
        String url = given.get("ROLLBOOK_PUBLIC_URL");
        String level = given.getOrDefault("ROLLBOOK_LOG_LEVEL", "info");
        if (!level.matches("(?i)error|warn|warning|info|debug")) {
            throw new Rejection("server.log-level", Characters.excerpt(level));
        }
        return new WebSettings(
                host.strip(),
                port,
                url == null ? null : origin(url, "server.public-url"),
                list(given, "ROLLBOOK_ALLOWED_HOSTS"),
                list(given, "ROLLBOOK_CORS_ORIGINS").stream()
                        .map(WebSettings::corsOrigin)
                        .toList(),
                flag(given, "ROLLBOOK_ACCESS_LOG"),
                flag(given, "ROLLBOOK_TRUST_PROXY"),
                Math.max(1, limit(given, "ROLLBOOK_PROXY_COUNT", 1)),
                limit(given, "ROLLBOOK_RATE_LIMIT", 1200),
                limit(given, "ROLLBOOK_REGISTRATION_LIMIT", 1000),
                limit(given, "ROLLBOOK_WORK_LIMIT", 15),
                limit(given, "ROLLBOOK_STORAGE_LIMIT", 10),
                limit(given, "ROLLBOOK_STREAM_LIMIT", 500),
                limit(given, "ROLLBOOK_BODY_SECONDS", 10),
                BackupPlan.from(given).orElse(null),
                language);
    }

    /** As many streams as fit in a quarter of the heap. */
    public static int streamsInAll() {
        return (int) Math.min(MAX_STREAMS, Runtime.getRuntime().maxMemory() / 4 / BYTES_FOR_A_STREAM);
    }

    public InetAddress address() {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new Rejection("server.host", Characters.excerpt(host));
        }
    }

    /** Where links to this server begin: the public address, or else the one that the current request was sent to. */
    public URI site() {
        return publicUrl != null
                ? publicUrl
                : ServletUriComponentsBuilder.fromCurrentContextPath().build().toUri();
    }

    public boolean isBehindTls() {
        return publicUrl != null && publicUrl.getScheme().equals("https");
    }

    private static List<String> list(Map<String, String> given, String name) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(given.getOrDefault(name, "").toLowerCase(Locale.ROOT))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** As a browser writes it, which leaves out the scheme's own port. */
    public static String asOrigin(URI site) {
        return site.toString().replaceFirst("^(http:.*):80$|^(https:.*):443$", "$1$2");
    }

    private static String corsOrigin(String text) {
        return text.equals("*") ? text : asOrigin(origin(text, "server.cors-origin"));
    }

    private static URI origin(String text, String refusal) {
        Matcher url = Pattern.compile("(https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?)/?")
                .matcher(text.toLowerCase(Locale.ROOT));
        try {
            if (url.matches()) {
                return new URI(url.group(1)).parseServerAuthority();
            }
            throw new Rejection(refusal, Characters.excerpt(text));
        } catch (URISyntaxException e) {
            throw new Rejection(refusal, Characters.excerpt(text));
        }
    }

    private static boolean flag(Map<String, String> given, String name) {
        String value = given.getOrDefault(name, "false");
        if (!value.matches("(?i)true|false|1|0")) {
            throw new Rejection("server.flag", name, Characters.excerpt(value));
        }
        return value.matches("(?i)true|1");
    }

    private static int limit(Map<String, String> given, String name, int fallback) {
        String value = given.getOrDefault(name, String.valueOf(fallback));
        if (!value.matches("[0-9]{1,9}")) {
            throw new Rejection("server.limit", name, Characters.excerpt(value));
        }
        return Integer.parseInt(value);
    }
}

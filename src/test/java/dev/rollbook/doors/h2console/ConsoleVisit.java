package dev.rollbook.doors.h2console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.web.util.HtmlUtils;

/** Follows the console's link as a browser would, and runs SQL in it. */
final class ConsoleVisit {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();

    private final URI link;
    private final String session;

    ConsoleVisit(URI link) {
        this.link = link;
        this.session = groups("jsessionid=(\\w+)", get(link).body()).get(0);
        page("login.jsp", "");
    }

    static HttpResponse<String> get(URI address) {
        try {
            return HTTP.send(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    HttpResponse<String> page(String name, String parameters) {
        return get(link.resolve(name + "?jsessionid=" + session + parameters));
    }

    String run(String sql) {
        return page("query.do", "&sql=" + URLEncoder.encode(sql, UTF_8)).body();
    }

    /** The rows of the result, each with its cells joined by a space. */
    List<String> rows(String sql) {
        String page = run(sql);
        if (page.contains("class=\"error\"")) {
            throw new AssertionError(HtmlUtils.htmlUnescape(page));
        }
        return groups("<tr>(<td>.*?)</tr>", page).stream()
                .map(row -> HtmlUtils.htmlUnescape(String.join(" ", groups("<td>(.*?)</td>", row))))
                .toList();
    }

    private static List<String> groups(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}

package dev.rollbook.doors.web;

import static java.util.stream.Collectors.joining;

import dev.rollbook.testing.Http;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A browser as the server sees it: it keeps cookies by name alone, whatever the port, and sends what a page does. */
final class Visitor {
    final Map<String, String> cookies = new LinkedHashMap<>();
    final Set<String> pageKeys = new LinkedHashSet<>();

    Http.Answer send(Site site, String method, String path, String json) {
        if (!cookies.containsKey("XSRF-TOKEN")) {
            keep(site.stranger.get("/account"));
        }
        String header = cookies.entrySet().stream().map(Object::toString).collect(joining("; "));
        return keep(site.stranger
                .with("Cookie", header)
                .with("X-XSRF-TOKEN", cookies.get("XSRF-TOKEN"))
                .with("Rollbook-Page-Keys", "-," + String.join(",", pageKeys))
                .send(method, path, json));
    }

    Http.Answer get(Site site, String path) {
        return send(site, "GET", path, null);
    }

    /** Becomes a guest if need be, and returns the number of a new unfinished game. */
    long play(Site site) {
        send(site, "POST", "/session/guest", null);
        return send(site, "POST", "/api/v1/races", "{'names':'a,b','rounds':3,'stepped':true}")
                .game();
    }

    private Http.Answer keep(Http.Answer answer) {
        for (String line : answer.headers().allValues("Set-Cookie")) {
            String[] pair = line.split(";", 2)[0].split("=", 2);
            cookies.compute(pair[0], (name, old) -> pair[1].isEmpty() ? null : pair[1]);
        }
        Pattern.compile("[0-9a-f]{64}")
                .matcher(answer.header("Rollbook-Page-Keys") + answer.header("Location"))
                .results()
                .forEach(key -> pageKeys.add(key.group()));
        return answer;
    }
}

package dev.rollbook.doors.web.http;

import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.web.servlet.HandlerMapping;

/** A request's address as a log may have it. A link can hold a secret, in its query or in its path. */
public final class LoggedPath {
    private static final Pattern HARMLESS = Pattern.compile("[a-z.-]{0,20}|v\\d|\\d{1,9}");

    private LoggedPath() {}

    public static String of(HttpServletRequest request) {
        Map<?, ?> variables =
                request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> matched
                        ? matched
                        : Map.of();
        String path = Objects.requireNonNullElse(request.getRequestURI(), "-");
        return Arrays.stream(path.split("/", 12))
                .map(part -> isHarmless(part, variables) ? part : "*")
                .collect(joining("/"));
    }

    private static boolean isHarmless(String part, Map<?, ?> variables) {
        return HARMLESS.matcher(part).matches()
                && (!variables.containsValue(part) || part.chars().allMatch(Character::isDigit));
    }
}

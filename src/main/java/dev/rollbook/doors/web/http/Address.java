package dev.rollbook.doors.web.http;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.Stream;

/** The address of the page that is being shown, from which its links to other parts of a list are made. */
public record Address(String path, String query) {

    public boolean has(String parameter) {
        return parameters().anyMatch(pair -> pair.startsWith(parameter + "="));
    }

    /** The value must need no escaping, as is true of every cursor. */
    public String with(String parameter, String value) {
        return link(Stream.concat(others(parameter), Stream.of(parameter + "=" + value)));
    }

    public String without(String parameter) {
        return link(others(parameter));
    }

    private Stream<String> parameters() {
        return Arrays.stream(query.split("&", -1)).filter(pair -> !pair.isEmpty());
    }

    private Stream<String> others(String parameter) {
        return parameters().filter(pair -> !pair.startsWith(parameter + "="));
    }

    private String link(Stream<String> parameters) {
        String joined = parameters.collect(joining("&"));
        return joined.isEmpty() ? path : path + "?" + joined;
    }
}

package dev.rollbook.doors.web.http;

import org.springframework.web.util.UriComponentsBuilder;

/** The address of the page that is being shown, from which its links to other parts of a list are made. */
public record Address(String path, String query) {
    public boolean has(String parameter) {
        return builder().build().getQueryParams().containsKey(parameter);
    }

    /** The value must need no escaping, as is true of every cursor. */
    public String with(String parameter, String value) {
        return builder().replaceQueryParam(parameter, value).build().toUriString();
    }

    public String without(String parameter) {
        return builder().replaceQueryParam(parameter).build().toUriString();
    }

    private UriComponentsBuilder builder() {
        return UriComponentsBuilder.fromPath(path).query(query);
    }
}

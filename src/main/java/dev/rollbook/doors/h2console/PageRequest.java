package dev.rollbook.doors.h2console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request as H2 is to see it: for this page, with these fields and no others. */
final class PageRequest extends HttpServletRequestWrapper {

    private final String page;
    private final Map<String, String[]> fields;

    PageRequest(HttpServletRequest request, String page, Map<String, String[]> fields) {
        super(request);
        this.page = page;
        this.fields = fields;
    }

    @Override
    public String getPathInfo() {
        return page;
    }

    @Override
    public Enumeration<String> getParameterNames() {
        return Collections.enumeration(fields.keySet());
    }

    @Override
    public @Nullable String getParameter(String name) {
        String[] values = fields.get(name);
        return values == null ? null : values[0];
    }
}

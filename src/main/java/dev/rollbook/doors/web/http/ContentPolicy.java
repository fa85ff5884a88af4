package dev.rollbook.doors.web.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** What a page may load, and who may frame it. */
public final class ContentPolicy {
    public static final String HEADER = "Content-Security-Policy";

    private static final String LOADS = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; form-action 'self'; base-uri 'none'; ";
    private static final String POLICY = LOADS + "frame-ancestors 'none'";
    private static final String EXPLORER_POLICY =
            POLICY.replace("img-src", "img-src data:").replace("style-src", "style-src 'unsafe-inline'");

    private ContentPolicy() {}

    public static String allowingFrames(String origins) {
        return LOADS + "frame-src " + origins + "; frame-ancestors " + origins;
    }

    /** The API explorer draws its icons with inline styles and images. Its scripts are held as all others are. */
    static void write(HttpServletRequest request, HttpServletResponse response) {
        if (!response.containsHeader(HEADER)) {
            boolean explorer = request.getServletPath().startsWith("/swagger-ui/");
            response.setHeader(HEADER, explorer ? EXPLORER_POLICY : POLICY);
        }
    }
}

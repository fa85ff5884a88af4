package dev.rollbook.doors.h2console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.record.projections.Follower;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.h2.server.web.JakartaWebServlet;

/**
 * H2's console, cut down to the pages for queries. Its sign-in form would let a visitor connect as the owner, so it is
 * never shown and never read: where H2 would ask, the read-only user is signed in.
 */
final class ConsoleServlet extends JakartaWebServlet {

    private static final long serialVersionUID = 1L;
    private static final String SESSION = "jsessionid";
    private static final Set<String> HOSTS = Set.of(ConsoleServer.HOST, "localhost");
    private static final Pattern QUERY_PAGES = Pattern.compile("/|/(frame|header|query)\\.jsp"
            + "|/(query|tables|getHistory|autoCompleteList|logout)\\.do|/\\w+\\.(gif|ico|css|js)");

    private final transient ReadOnlyUser user;
    private final transient ConsoleLinks links;
    private final transient Follower follower;

    /** That of the link last opened. H2 keeps its own note of it out of reach. */
    private volatile Language language = Language.EN;

    ConsoleServlet(ReadOnlyUser user, ConsoleLinks links, Follower follower) {
        this.follower = follower;
        this.links = links;
        this.user = user;
    }

    /** H2 hands a POST to this method too. */
    @Override
    public void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.setCharacterEncoding(UTF_8.name());
        response.setHeader("Referrer-Policy", "no-referrer");
        response.setHeader("X-Frame-Options", "SAMEORIGIN");
        String[] path =
                requireNonNullElse(request.getPathInfo(), "/").substring(1).split("/", 2);
        String page = "/" + path[path.length - 1];
        if (!HOSTS.contains(request.getServerName()) || path.length < 2 || !links.opens(path[0])) {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        } else if (page.equals("/login.jsp")) {
            signIn(request, response);
        } else if (page.equals("/help.jsp")) {
            response.setContentType("text/html;charset=UTF-8");
            response.getWriter().write(WelcomePage.in(language));
        } else if (QUERY_PAGES.matcher(page).matches() && !startsTheProfiler(request)) {
            Optional.ofNullable(request.getParameter("language"))
                    .flatMap(Language::of)
                    .ifPresent(asked -> language = asked);
            follower.catchUp();
            super.doGet(new PageRequest(request, page, request.getParameterMap()), response);
        } else {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        }
    }

    /** This command of H2's never reaches the database. It would stop every thread, many times a second. */
    private static boolean startsTheProfiler(HttpServletRequest request) {
        return requireNonNullElse(request.getParameter("sql"), "")
                .toLowerCase(Locale.ROOT)
                .contains("@prof_start");
    }

    private void signIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String session = requireNonNullElse(request.getParameter(SESSION), "");
        Map<String, String[]> form = new HashMap<>();
        user.signInForm(language).forEach((name, value) -> form.put(name, new String[] {value}));
        form.put(SESSION, new String[] {session});
        super.doGet(new PageRequest(request, "/login.do", form), response);
        // Moves on from this address, so that a reload keeps its connection and opens no other.
        response.sendRedirect("frame.jsp?" + SESSION + "=" + URLEncoder.encode(session, UTF_8));
    }
}

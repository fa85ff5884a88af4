package dev.rollbook.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.text.Language;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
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

    /** That of the link last opened. H2 keeps its own note of it out of reach. */
    private volatile Language language = Language.EN;

    ConsoleServlet(ReadOnlyUser user) {
        this.user = user;
    }

    /** H2 hands a POST to this method too. */
    @Override
    public void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.setCharacterEncoding(UTF_8.name());
        response.setHeader("Referrer-Policy", "no-referrer");
        response.setHeader("X-Frame-Options", "SAMEORIGIN");
        String page = requireNonNullElse(request.getPathInfo(), "/");
        if (!HOSTS.contains(request.getServerName())) {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        } else if (page.equals("/login.jsp")) {
            signIn(request, response);
        } else if (page.equals("/help.jsp")) {
            response.setContentType("text/html;charset=UTF-8");
            response.getWriter().write(WelcomePage.in(language));
        } else if (QUERY_PAGES.matcher(page).matches()) {
            Optional.ofNullable(request.getParameter("language"))
                    .flatMap(Language::of)
                    .ifPresent(asked -> language = asked);
            super.doGet(request, response);
        } else {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        }
    }

    private void signIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String session = requireNonNullElse(request.getParameter(SESSION), "");
        Map<String, String> form = new HashMap<>(user.signInForm());
        form.put(SESSION, session);
        super.doGet(new FilledForm(request, "/login.do", form), response);
        // Moves on from this address, so that a reload keeps its connection and opens no other.
        response.sendRedirect("frame.jsp?" + SESSION + "=" + URLEncoder.encode(session, UTF_8));
    }
}

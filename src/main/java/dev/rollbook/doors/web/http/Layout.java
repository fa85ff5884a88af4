package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Messages;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.pages.Shelf;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;

/** What every page's template is given. {@code shown} is the game of its address, or of its {@code gameType}. */
@Component
final class Layout implements HandlerInterceptor {
    private static final Pattern NO_PAGE = Pattern.compile("/(api|v3|assets|health)(/.*)?");
    private static final String SCRIPT_PREFIX = "script.";

    private final Cookies cookies;
    private final Shelf shelf;
    private final WebSettings settings;
    private final Map<Language, String> scriptTexts =
            Arrays.stream(Language.values()).collect(toMap(language -> language, Layout::scriptTexts));

    Layout(Cookies cookies, Shelf shelf, WebSettings settings) {
        this.settings = settings;
        this.shelf = shelf;
        this.cookies = cookies;
    }

    static boolean isPage(HttpServletRequest request) {
        return !NO_PAGE.matcher(request.getRequestURI()).matches();
    }

    /** Whether a browser is going to the address, and not a program or a page's script. */
    static boolean opensPage(HttpServletRequest request) {
        return isPage(request)
                && String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).contains("text/html");
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView page) {
        if (page != null && !String.valueOf(page.getViewName()).startsWith("redirect:")) {
            page.addAllObjects(model(request)).addObject("site", settings.publicUrl());
            if (page.getModel().get("gameType") instanceof String type) {
                page.addObject("shown", shelf.find(type, cookies.language(request)));
            }
        }
    }

    Map<String, Object> model(HttpServletRequest request) {
        Language language = cookies.language(request);
        Map<String, Object> model = new HashMap<>(Map.of(
                "language",
                language,
                "caller",
                Caller.of(request),
                "theme",
                Cookies.theme(request),
                "address",
                new Address(request.getRequestURI(), requireNonNullElse(request.getQueryString(), "")),
                "shelf",
                shelf.all(language),
                "scriptTexts",
                requireNonNull(scriptTexts.get(language))));
        model.put("banned", Callers.isBanned(request));
        model.computeIfAbsent("shown", absent -> shelf.at(request.getRequestURI(), language));
        return model;
    }

    private static String scriptTexts(Language language) {
        return Json.MAPPER.writeValueAsString(Messages.under(SCRIPT_PREFIX, language.locale()));
    }
}

package dev.rollbook.web.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.rollbook.text.Language;
import dev.rollbook.views.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;

/** What every page's template is given. */
@Component
final class Layout implements HandlerInterceptor {
    private static final String SCRIPT_PREFIX = "script.";

    private final Cookies cookies;
    private final Map<Language, String> scriptTexts =
            Arrays.stream(Language.values()).collect(toMap(language -> language, Layout::scriptTexts));

    Layout(Cookies cookies) {
        this.cookies = cookies;
    }

    static boolean isPage(HttpServletRequest request) {
        return !request.getRequestURI().matches("/(api|v3|assets|health)(/.*)?");
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView page) {
        if (page != null) {
            page.addAllObjects(model(request));
        }
    }

    Map<String, Object> model(HttpServletRequest request) {
        Language language = cookies.language(request);
        return Map.of(
                "language", language,
                "caller", Caller.of(request),
                "theme", Cookies.theme(request),
                "address", new Address(request.getRequestURI(), requireNonNullElse(request.getQueryString(), "")),
                "scriptTexts", requireNonNull(scriptTexts.get(language)));
    }

    private static String scriptTexts(Language language) {
        return Json.MAPPER.writeValueAsString(Language.BUNDLES.stream()
                .map(name -> ResourceBundle.getBundle(name, language.locale()))
                .flatMap(bundle -> bundle.keySet().stream().map(key -> Map.entry(key, bundle.getString(key))))
                .filter(text -> text.getKey().startsWith(SCRIPT_PREFIX))
                .collect(toMap(text -> text.getKey().substring(SCRIPT_PREFIX.length()), Map.Entry::getValue)));
    }
}

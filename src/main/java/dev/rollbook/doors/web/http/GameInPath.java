package dev.rollbook.doors.web.http;

import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.GameReference;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets {@code {game}} in any route be a UUID or the start of a receipt. A controller always gets the number. */
@Component
final class GameInPath implements WebMvcConfigurer, HandlerInterceptor {

    private static final String VARIABLES = HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE;

    private final GameFinder finder;

    GameInPath(GameFinder finder) {
        this.finder = finder;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getAttribute(VARIABLES) instanceof Map<?, ?> given && given.get("game") instanceof String typed) {
            GameReference.of(typed).ifPresent(game -> {
                Map<Object, Object> variables = new HashMap<>(given);
                variables.put("game", String.valueOf(finder.numberOf(game)));
                request.setAttribute(VARIABLES, variables);
            });
        }
        return true;
    }
}

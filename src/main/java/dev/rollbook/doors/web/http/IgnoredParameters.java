package dev.rollbook.doors.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.util.UriUtils;

/** Names the query parameters that a route does not take. To refuse them would break clients that send one today. */
public final class IgnoredParameters implements HandlerInterceptor {
    public static final String HEADER = "Rollbook-Ignored-Parameters";

    /** All headers together have to fit in 8 KB. */
    private static final int MAX_LENGTH = 1000;

    private final Map<Method, Set<String>> taken = new ConcurrentHashMap<>();

    IgnoredParameters() {}

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod route) {
            Set<String> known = taken.computeIfAbsent(route.getMethod(), IgnoredParameters::takenBy);
            String ignored = request.getParameterMap().keySet().stream()
                    .filter(name -> !known.contains(name) && !(name.equals("link") && Security.presentsLink(request)))
                    .map(name -> UriUtils.encode(Characters.excerpt(name), UTF_8))
                    .collect(joining(", "));
            if (!ignored.isEmpty()) {
                response.setHeader(HEADER, ignored.substring(0, Math.min(ignored.length(), MAX_LENGTH)));
            }
        }
        return true;
    }

    /** A parameter that is read some other way is declared with {@link Parameter}, which also documents it. */
    private static Set<String> takenBy(Method route) {
        Set<String> names = new HashSet<>();
        for (var parameter : route.getParameters()) {
            RequestParam named = AnnotatedElementUtils.findMergedAnnotation(parameter, RequestParam.class);
            Class<?> type = parameter.getType();
            if (named != null) {
                names.add(named.name().isEmpty() ? parameter.getName() : named.name());
            } else if (type.isRecord() && type.isAnnotationPresent(ParameterObject.class)) {
                Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .forEach(names::add);
            }
        }
        Arrays.stream(route.getAnnotationsByType(Parameter.class)).forEach(declared -> names.add(declared.name()));
        RequestMapping mapping = AnnotatedElementUtils.findMergedAnnotation(route, RequestMapping.class);
        if (mapping != null) {
            Arrays.stream(mapping.params()).forEach(condition -> names.add(condition.replaceAll("!|=.*", "")));
        }
        return names;
    }
}

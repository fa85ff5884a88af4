package dev.rollbook.doors.web.http;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter that its route does not take. A misspelt filter would otherwise give a wrong list. */
final class KnownParameters implements HandlerInterceptor {
    private final Map<Method, Set<String>> taken = new ConcurrentHashMap<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod route) {
            Set<String> known = taken.computeIfAbsent(route.getMethod(), KnownParameters::takenBy);
            for (String name : request.getParameterMap().keySet()) {
                if (!known.contains(name) && !(name.equals("link") && Security.presentsLink(request))) {
                    throw new Rejection(
                            "request.unknown-parameter",
                            Characters.excerpt(name),
                            known.isEmpty() ? "-" : String.join(", ", known));
                }
            }
        }
        return true;
    }

    private static Set<String> takenBy(Method route) {
        Set<String> names = new TreeSet<>();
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
        return names;
    }
}

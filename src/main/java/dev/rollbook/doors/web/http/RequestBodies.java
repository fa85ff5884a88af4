package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** A controller gets a body with its {@link RequiredFields}. One that may be left out is then read as {@code {}}. */
@ControllerAdvice
final class RequestBodies extends RequestBodyAdviceAdapter {
    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return parameter.getParameterType().isRecord();
    }

    @Override
    public Object afterBodyRead(
            @Nullable Object body,
            HttpInputMessage input,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        if (body != null) {
            return RequiredFields.check(body);
        }
        if (requireNonNull(parameter.getParameterAnnotation(RequestBody.class)).required()) {
            throw new Rejection("request.json");
        }
        return StrictJson.MAPPER.readValue("{}", parameter.getParameterType());
    }

    @Override
    public Object handleEmptyBody(
            @Nullable Object body,
            HttpInputMessage input,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        return afterBodyRead(null, input, parameter, type, converter);
    }
}

package dev.rollbook.doors.web.http;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.NoHandlerFoundException;
import org.springframework.web.servlet.resource.NoResourceFoundException;

/** Puts the framework's complaints about a request into Rollbook's codes. */
final class BadRequests {
    private BadRequests() {}

    static Optional<Failure> translate(Exception e, HttpServletRequest request) {
        if (e instanceof Failure failure) {
            return Optional.of(failure);
        }
        if (e instanceof HttpMessageNotReadableException) {
            return Optional.of(StrictJson.refusal(e.getCause()));
        }
        if (e instanceof MethodArgumentTypeMismatchException mismatch) {
            String value = Characters.excerpt(String.valueOf(mismatch.getValue()));
            return rejection("request.parameter", mismatch.getName(), value);
        }
        if (e instanceof MissingServletRequestParameterException missing) {
            return rejection("request.missing", missing.getParameterName());
        }
        if (e instanceof NoResourceFoundException || e instanceof NoHandlerFoundException) {
            return rejection("request.not-found", Characters.excerpt(request.getRequestURI()));
        }
        if (e instanceof HttpRequestMethodNotSupportedException) {
            return rejection("request.method", request.getMethod());
        }
        if (e instanceof HttpMediaTypeNotSupportedException refused) {
            List<MediaType> taken = refused.getSupportedMediaTypes();
            return rejection("request.content-type", taken.size() == 1 ? taken.get(0) : MediaType.APPLICATION_JSON);
        }
        boolean malformed = e instanceof InvalidParameterException
                || e instanceof RequestRejectedException
                || (e instanceof ErrorResponse error && error.getStatusCode().is4xxClientError());
        return malformed ? rejection("request.malformed") : Optional.empty();
    }

    private static Optional<Failure> rejection(String code, Object... details) {
        return Optional.of(new Rejection(code, details));
    }
}

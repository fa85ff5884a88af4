package dev.rollbook.doors.web.api;

import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.record.journal.Game;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** A route that gives a command returns the {@link Game}. It is answered with what its caller may see of that. */
@ControllerAdvice
final class Answers implements ResponseBodyAdvice<Object> {
    private final GameViews views;
    private final Cookies cookies;

    Answers(GameViews views, Cookies cookies) {
        this.views = views;
        this.cookies = cookies;
    }

    /** Whatever type a route declares, a game must never go out whole: it holds the seed. */
    @Override
    public boolean supports(MethodParameter returned, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returned,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (!(body instanceof Game<?, ?, ?> game)) {
            return body;
        }
        HttpServletRequest asked = ((ServletServerHttpRequest) request).getServletRequest();
        GameView view = views.afterCommand(game, new Viewer(Caller.of(asked).player(), cookies.language(asked)));
        if (((ServletServerHttpResponse) response).getServletResponse().getStatus() == HttpStatus.CREATED.value()) {
            response.getHeaders().setLocation(URI.create("/api/v1/games/" + game.number()));
        }
        return view;
    }
}

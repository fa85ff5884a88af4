package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.members.Actor;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.ByteArrayHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a controller ask for the caller, their language and their idempotency key, and sets how JSON is read. */
@Configuration(proxyBeanMethods = false)
class Mvc implements WebMvcConfigurer, HandlerMethodArgumentResolver {
    private final Layout layout;
    private final Downloads downloads;
    private final Map<Class<?>, Function<HttpServletRequest, Object>> arguments;

    Mvc(Cookies cookies, Layout layout, Settings settings, Shutdown shutdown) {
        this.downloads = new Downloads(settings, shutdown);
        this.layout = layout;
        this.arguments = Map.of(
                Caller.class,
                Caller::of,
                Player.class,
                request -> Caller.of(request).asPlayer(),
                Actor.class,
                request -> Caller.of(request).asOperator(),
                Language.class,
                cookies::language,
                Viewer.class,
                request -> new Viewer(Caller.of(request).player(), cookies.language(request)),
                Retry.class,
                Retry::of);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    /** An answer has one form. To refuse it over {@code Accept} would hide a command that has already taken effect. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(layout);
        registry.addInterceptor(new KnownParameters()).addPathPatterns("/api/**");
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.configureMessageConvertersList(list -> {
            list.clear();
            list.add(downloads);
            list.add(new ByteArrayHttpMessageConverter());
            list.add(new JacksonJsonHttpMessageConverter(StrictJson.MAPPER));
        });
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return arguments.containsKey(parameter.getParameterType());
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return requireNonNull(arguments.get(parameter.getParameterType()))
                .apply(requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
    }
}

package dev.rollbook.doors.web;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.tomcat.BoundedProtocol;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Tokens;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.store.ServedStore;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.net.SocketException;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.servlet.context.AnnotationConfigServletWebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;

/** The running pages and API. They stop when the core's context closes, before its store does. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final Map<String, Object> PROPERTIES = Map.ofEntries(
            Map.entry("server.shutdown", "graceful"),
            Map.entry("spring.lifecycle.timeout-per-shutdown-phase", "5s"),
            Map.entry("server.tomcat.threads.max", 200),
            Map.entry("server.tomcat.processor-cache", 64),
            // A whole room connects at once.
            Map.entry("server.tomcat.accept-count", 1024),
            Map.entry("server.forward-headers-strategy", "none"),
            Map.entry("management.endpoints.web.exposure.include", "health,prometheus"),
            Map.entry("management.endpoints.web.discovery.enabled", false),
            Map.entry("management.endpoint.health.group.readiness.include", "readinessState,database"),
            Map.entry("springdoc.swagger-ui.path", "/explorer"),
            Map.entry("springdoc.swagger-ui.csrf.enabled", true),
            Map.entry("springdoc.swagger-ui.disable-swagger-default-url", true),
            Map.entry("server.tomcat.connection-timeout", "20s"),
            Map.entry("spring.mvc.formcontent.filter.enabled", false),
            Map.entry("spring.mvc.servlet.load-on-startup", 1),
            Map.entry("spring.mvc.publish-request-handled-events", false),
            Map.entry("spring.web.resources.cache.cachecontrol.no-cache", true),
            // A jar's entries can have the same time in every release.
            Map.entry("spring.web.resources.cache.use-last-modified", false),
            Map.entry("springdoc.paths-to-match", "/api/v1/**,/health"),
            Map.entry("springdoc.default-produces-media-type", "application/json"),
            Map.entry("springdoc.override-with-generic-response", false),
            Map.entry("springdoc.writer-with-order-by-keys", true));

    private final WebSettings settings;
    private final Shutdown shutdown = new Shutdown();
    private final AnnotationConfigServletWebServerApplicationContext context =
            new AnnotationConfigServletWebServerApplicationContext();

    private WebServer(WebSettings settings) {
        this.settings = settings;
    }

    /** Returns once the port is open. {@code more} are components that only this server has. */
    public static WebServer start(ConfigurableApplicationContext core, WebSettings settings, Class<?>... more) {
        core.getBean(Store.class).open();
        WebServer server = new WebServer(settings);
        Arrays.stream(more).forEach(server.context::register);
        server.open(core);
        return server;
    }

    public boolean isRunning() {
        return context.isRunning();
    }

    public int port() {
        return requireNonNull(context.getWebServer()).getPort();
    }

    /** The address to give to people, with no slash at its end. */
    public URI url() {
        URI publicUrl = settings.publicUrl();
        if (publicUrl != null) {
            return publicUrl;
        }
        String host = settings.address().isAnyLocalAddress() ? WebSettings.LOOPBACK : settings.host();
        boolean needsBrackets = host.contains(":") && !host.startsWith("[");
        return URI.create("http://" + (needsBrackets ? "[" + host + "]" : host) + ":" + port());
    }

    public URI signInLink(Tokens.Issued link, Language language) {
        return url().resolve("/sign-in?token=" + link.secret() + "&lang=" + language.id());
    }

    /** For a process that is nothing but this server, so that its supervisor starts it again. */
    public void exitIfBeyondRecovery() {
        Watchdog watchdog =
                new Watchdog(vitalThreads(), () -> Runtime.getRuntime().halt(Watchdog.EXIT_CODE));
        Thread.setDefaultUncaughtExceptionHandler(watchdog::died);
        shutdown.onBegin(watchdog::close);
    }

    List<Thread> vitalThreads() {
        TomcatWebServer tomcat = (TomcatWebServer) requireNonNull(context.getWebServer());
        return ((BoundedProtocol) tomcat.getTomcat().getConnector().getProtocolHandler()).vitalThreads();
    }

    <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    @Override
    public void close() {
        boolean wasRunning = !shutdown.hasBegun();
        shutdown.begin();
        context.close();
        if (wasRunning) {
            LOG.info("The server has stopped");
        }
    }

    /** No SpringApplication here: it would set up logging anew, and hand this context's events to the shell's. */
    private void open(ConfigurableApplicationContext core) {
        Map<String, Object> properties = new HashMap<>(PROPERTIES);
        properties.put("server.address", settings.address().getHostAddress());
        properties.put("server.port", settings.port());
        context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("web", properties));
        context.getBeanFactory().setParentBeanFactory(core.getBeanFactory());
        context.registerBean(WebSettings.class, () -> settings);
        context.registerBean(Shutdown.class, () -> shutdown);
        context.register(WebConfiguration.class);
        try {
            context.refresh();
        } catch (RuntimeException e) {
            shutdown.begin();
            if (NestedExceptionUtils.getMostSpecificCause(e) instanceof SocketException cause) {
                throw new Rejection(
                        "server.listen", settings.host(), settings.port(), String.valueOf(cause.getMessage()));
            }
            throw e;
        }
        shutdown.onBegin(ServedStore.announce(core.getBean(Settings.class)));
        shutdown.onBegin(core.getBean(Timekeeper.class).keepTime());
        AvailabilityChangeEvent.publish(context, LivenessState.CORRECT);
        AvailabilityChangeEvent.publish(context, ReadinessState.ACCEPTING_TRAFFIC);
        LOG.info("The server has started on {}, port {}", settings.host(), port());
        core.addApplicationListener((ContextClosedEvent event) -> {
            // A context also hears its children close.
            if (event.getApplicationContext().equals(core)) {
                close();
            }
        });
    }
}

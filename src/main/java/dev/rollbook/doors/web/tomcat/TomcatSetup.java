package dev.rollbook.doors.web.tomcat;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.doors.web.monitoring.Traffic;
import org.apache.catalina.Lifecycle;
import org.apache.catalina.core.StandardHost;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

@Component
final class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** A browser keeps six connections, so this is several full rooms. */
    private static final int CONNECTIONS_BESIDE_STREAMS = 3000;

    private final WebSettings settings;
    private final Cookies cookies;
    private final Traffic traffic;

    TomcatSetup(WebSettings settings, Cookies cookies, Traffic traffic) {
        this.traffic = traffic;
        this.settings = settings;
        this.cookies = cookies;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        TextSocket.useSmallBuffers();
        factory.setProtocol(BoundedProtocol.class.getName());
        factory.addConnectorCustomizers(connector -> {
            BoundedProtocol protocol = (BoundedProtocol) connector.getProtocolHandler();
            // The connector sets an adapter of its own as it is initialised, and this one has to come after.
            connector.addLifecycleListener(event -> {
                if (event.getType().equals(Lifecycle.AFTER_INIT_EVENT)) {
                    protocol.setAdapter(new HangingUp(connector));
                }
            });
            protocol.setMaxConnections(WebSettings.streamsInAll() + CONNECTIONS_BESIDE_STREAMS);
            // Every connection has these two, and they are most of what an idle stream costs.
            protocol.setProperty("socket.appReadBufSize", "2048");
            protocol.setProperty("socket.appWriteBufSize", "2048");
            // The system would otherwise keep megabytes for each client that has stopped reading.
            protocol.setProperty("socket.txBufSize", "131072");
        });
        factory.addEngineValves(traffic);
        if (settings.trustProxy()) {
            factory.addEngineValves(new Forwarded(settings.proxies()));
        }
        factory.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            host.setErrorReportValveClass(ProblemReports.class.getName());
            host.getPipeline().addValve(new ProblemReports(cookies));
        });
    }
}
